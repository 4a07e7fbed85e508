import QtQuick
import Ratna.NumberMagic
import Ui

// A tower of dice. Opened, each die's top and bottom lie beside it.
Illustration {
    id: prop

    required property Tower tower
    readonly property list<Die> dice: tower.dice
    readonly property size span: Qt.size(tower.opened ? 48 : 19, tower.opened ? 44 : 37)
    readonly property real zoom: Math.min(width / span.width, height / span.height)

    // A face of 10 by 10.
    function face(dots: int, fill: string, transform: string): string {
        const places = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][dots - 1];
        const pips = places.map(place => `<circle cx="${2.5 + place % 3 * 2.5}" cy="${2.5 + Math.floor(place / 3) * 2.5}" r="1" fill="#38105e"/>`);
        return `<g transform="${transform}"><rect width="10" height="10" rx="1.1" fill="${fill}" stroke="#7d62c9" stroke-width="0.25"/>${pips.join("")}</g>`;
    }

    function drawn(die: Die, place: int): string {
        const y = place * (tower.opened ? 14.5 : 10) + (tower.opened ? 4.6 : 6), lid = tower.opened ? 0.42 : 0.55;
        const inView = place === 0;
        const cube = face(die.front, "#cfc2ee", `translate(1 ${y})`) + face(die.side, "#a594d6", `matrix(0.6 ${-lid} 0 1 11 ${y})`) + face(die.top, inView ? "#ffffff" : "#ffd45e", `matrix(1 0 -0.6 ${lid} 7 ${y - 10 * lid})`);
        if (!tower.opened)
            return cube;
        const pair = face(die.top, inView ? "#ffffff" : "#ffd45e", `translate(22 ${y - 2})`) + face(die.bottom, "#ffd45e", `translate(37.5 ${y - 2})`);
        const marks = `M33.5 ${y + 3}h2.5m-1.25-1.25v2.5${inView && tower.struck ? `M21.3 ${y - 2.7}l11.4 11.4` : ""}`;
        return `${cube}${pair}<path d="${marks}" stroke="#ff5fa8" stroke-width="0.7" stroke-linecap="round"/>`;
    }

    Accessible.name: qsTr("Dice tower, with %1 on top").arg(dice[0]?.top ?? "")

    Drawing {
        anchors.centerIn: parent
        canvas: prop.span
        // From the bottom up, so that each die hides the top of the one under it.
        elements: prop.dice.map(prop.drawn).reverse().join("")
        height: prop.span.height * prop.zoom
        width: prop.span.width * prop.zoom
    }
}
