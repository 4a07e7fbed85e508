import QtQuick
import Ui

// Has its lines said when they appear or change, and takes them back when it goes.
// Each line is a whole translated text, by which its recording is found.
QtObject {
    id: narration

    property list<string> lines
    // Whether its part of the screen is showing.
    property bool active: true
    property bool automatic: true
    property bool inDialog: false
    // If not, the host shows each line as it is said.
    property bool written: true
    readonly property bool speaking: source > 0 && Speech.source === source
    readonly property bool unfinished: speaking || Speech.waiting.includes(source)

    property int source: 0
    property string alreadySaid
    readonly property string wording: active ? lines.join("\n") : ""
    // The lines may be made of parts that change one after another.
    readonly property Timer settle: Timer {
        interval: 50
        running: narration.automatic && narration.wording !== narration.alreadySaid && (narration.inDialog || !(Motion.underDialog || Speech.reserved))

        onTriggered: {
            narration.add(narration.lines, false);
            narration.alreadySaid = narration.wording;
        }
    }

    // After whatever is waiting.
    function add(texts: list<string>, asked: bool): void {
        addIn("", texts, asked);
    }

    // For lines that keep their own language, whatever the player's.
    function addIn(language: string, texts: list<string>, asked: bool): void {
        Speech.add(texts, language || Qt.uiLanguage, source, asked);
    }

    // At once, in place of whatever is being said.
    function say(texts: list<string>, asked: bool): void {
        if (asked || Speech.automatic)
            Speech.stop();
        add(texts, asked);
    }

    Component.onCompleted: source = ++Speech.sources
    Component.onDestruction: Speech.drop(source)
    onSpeakingChanged: if (speaking && !written)
        Speech.unwrittenSource = source
    onWordingChanged: {
        alreadySaid = "";
        Speech.drop(source);
    }
}
