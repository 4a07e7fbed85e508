pragma Singleton

import QtQuick
import GameKit
import Ratna.Game

// Decides which of the screen's demonstrations the hand shows, and when Mitthu offers help.
QtObject {
    id: tutorial

    property TutorialModel model
    readonly property bool hosted: model?.hosted ?? false
    readonly property list<string> learnt: model?.learnt ?? []

    property list<Demonstration> enrolled
    readonly property list<Demonstration> live: enrolled.filter(each => each.live)
    readonly property Demonstration main: live.find(each => each.main) ?? null
    // The main move comes last, since the others are special cases of it.
    readonly property Demonstration unmet: live.find(each => each.isNew && !each.main) ?? (main?.isNew ? main : null)
    readonly property bool canShow: enrolled.some(each => each.main && each.relevant)

    property bool asked: false
    property bool idle: false
    readonly property Demonstration current: {
        if (asked && main)
            return main;
        if (!hosted || Host.greeting)
            return null;
        return unmet ?? (idle && main && !main.givesAway ? main : null);
    }
    readonly property bool offering: hosted && !current && main !== null && (idle || main.stuck)

    readonly property Timer patience: Timer {
        interval: tutorial.main?.patience ?? 0
        running: tutorial.hosted && tutorial.main !== null && !tutorial.idle

        onTriggered: tutorial.idle = true
    }

    function enrol(demonstration: Demonstration): void {
        enrolled = [...enrolled, demonstration];
    }

    function withdraw(demonstration: Demonstration): void {
        enrolled = enrolled.filter(each => each !== demonstration);
        if (demonstration.main)
            moveOn();
    }

    function ask(): void {
        asked = true;
    }

    function moveOn(): void {
        asked = idle = false;
        if (patience.running)
            patience.restart();
    }

    onMainChanged: idle = false
}
