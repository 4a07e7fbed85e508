import QtQuick
import Ratna.JewelSorter
import Ui

// Tells why a piece was missed: its lines first, and then its face is counted aloud.
Item {
    id: explanation

    required property PathModel path
    // Its place on the table, or -1.
    property int piece: -1
    property int counted: 0
    readonly property Reason reason: path.table.pieces[piece]?.reason ?? null
    readonly property list<int> tallies: reason?.face.marks.map(mark => mark.tally).filter(Boolean) ?? []
    readonly property string caption: reason ? `${Phrasing.allWritten(reason.lines)} ${tallies.slice(Math.max(0, counted - 5), counted).join(", ")}`.trim() : ""

    function tell(missed: int): void {
        counted = 0;
        piece = missed;
        Phrasing.say(narration, reason.lines);
        Accessible.announce(`${caption} ${tallies.join(", ")}`);
    }

    // In silence and all at once, since the hand is about to speak.
    function show(missed: int): void {
        stop();
        piece = missed;
        counted = tallies.length;
    }

    function stop(): void {
        piece = -1;
        Speech.drop(narration.source);
    }

    Narration {
        id: narration
    }

    Timer {
        interval: 450
        repeat: true
        running: explanation.counted < explanation.tallies.length && !narration.unfinished && !Motion.underDialog

        onTriggered: narration.add(explanation.path.spokenNumber(explanation.tallies[explanation.counted++]), false)
    }
}
