pragma Singleton

import QtQuick
import GameKit
import Ui

// What Mitthu says in passing: a greeting, praise, a kind word. Each stays until it has been said.
QtObject {
    id: host

    // What he wears on his head, his eyes and his neck, or "".
    property list<string> outfit: ["", "", ""]
    // Whether he is out on the screen, to speak or to point.
    readonly property bool about: Tutorial.current !== null || Tutorial.offering || remark !== "" || Speech.caption !== ""
    property string remark
    property bool cheering: false
    property bool greeting: false
    // The remark is one that must not be missed, so it stays longer and no other replaces it.
    property bool announcing: false
    property int praised: Math.floor(Math.random() * praises.length)
    property int encouraged: 0

    readonly property list<string> praises: [qsTr("Well done!"), qsTr("That was very good!"), qsTr("Wow, how clever!"), qsTr("Yes, you did it!"), qsTr("That was good thinking!"), qsTr("Hooray, that is right!"), qsTr("You are doing so well!"), qsTr("Wonderful, keep going!")]
    readonly property list<string> comforts: [qsTr("Never mind. Let's try once more!"), qsTr("That was a good try. You can do it!")]
    readonly property list<string> starLines: [qsTr("You won a star!"), qsTr("You won two stars!"), qsTr("You won all three stars!")]
    readonly property Narration narration: Narration {}
    readonly property Timer stay: Timer {
        interval: host.announcing ? 7000 : 2400

        onTriggered: host.narration.unfinished ? restart() : host.leave()
    }
    // Praise for every move would soon mean nothing.
    readonly property Timer breather: Timer {
        interval: 12000
    }

    function greet(name: string): void {
        const hello = qsTr("Hello! I am Mitthu. Come and play!");
        if (tell([hello], false)) {
            greeting = true;
            remark = name ? `${hello.replace(/!$/, ",")} ${name}!` : hello;
            Speech.addName(name, narration.source);
        }
    }

    // For a good move. It never cuts another line short.
    function cheer(): void {
        if (!breather.running && !Speech.words)
            celebrate(0);
    }

    function celebrate(stars: int): void {
        tell([praises[praised++ % praises.length], ...(stars ? [starLines[stars - 1]] : [])], true);
        breather.restart();
    }

    function encourage(): void {
        tell([comforts[encouraged++ % comforts.length]], false);
    }

    // False if he has been sent away, and so can't say it.
    function announce(line: string): bool {
        leave();
        announcing = tell([line], false);
        return announcing;
    }

    function tell(lines: list<string>, gladly: bool): bool {
        if (!Tutorial.hosted || announcing)
            return false;
        leave();
        remark = lines.join(" ");
        cheering = gladly;
        narration.add(lines, false);
        stay.restart();
        return true;
    }

    function leave(): void {
        stay.stop();
        remark = "";
        cheering = greeting = announcing = false;
        Speech.drop(narration.source);
    }
}
