import QtQuick
import Ratna.NumberMagic
import Ui

// Beads on rods of ten, and hundreds as ten rods together. One that has gone leaves a cross.
Illustration {
    id: prop

    required property list<Heap> heaps
    // Of the ways to wrap them into rows, the one that lets them be largest.
    readonly property var plan: [24, 36, 48, 60, 72].map(laidOut).reduce((best, each) => zoom(each) > zoom(best) ? each : best)

    function zoom(laid: var): real {
        return Math.min(width / laid.width, height / laid.height);
    }

    function laidOut(limit: int): var {
        const laid = {
            width: 1,
            height: 10.4,
            elements: ""
        };
        let x = 0.2;
        for (const heap of heaps) {
            const rods = Math.ceil(heap.beads / 10);
            if (x + rods > limit) {
                x = 0.2;
                laid.height += 11.2;
            }
            laid.elements += `<g transform="translate(${x} ${laid.height - 10.2})">${drawn(heap, rods)}</g>`;
            laid.width = Math.max(laid.width, x + rods + 0.2);
            x += rods + 0.8;
        }
        return laid;
    }

    function drawn(heap: Heap, rods: int): string {
        const beads = heap.beads, kept = beads - heap.gone, old = beads - heap.come;
        let elements = `<rect x="-0.15" y="-0.15" width="${rods + 0.3}" height="10.3" rx="0.6" fill="#3a2680"/>`;
        for (let bead = 0; bead < beads; bead++) {
            const x = Math.floor(bead / 10) + 0.5, y = 9.5 - bead % 10;
            if (bead >= kept)
                elements += `<path d="M${x - 0.28} ${y - 0.28}l.56 .56m0-.56l-.56 .56" stroke="#ff8fb8" stroke-width="0.2" stroke-linecap="round"/>`;
            else if (bead >= old)
                elements += `<rect x="${x - 0.4}" y="${y - 0.4}" width="0.8" height="0.8" rx="0.15" fill="#6fe6ff"/>`;
            else
                elements += `<circle cx="${x}" cy="${y}" r="0.44" fill="#ffd45e"/>`;
        }
        return elements;
    }

    Drawing {
        anchors.centerIn: parent
        canvas: Qt.size(prop.plan.width, prop.plan.height)
        elements: prop.plan.elements
        height: prop.plan.height * prop.zoom(prop.plan) * 0.94
        width: prop.plan.width * prop.zoom(prop.plan) * 0.94
    }
}
