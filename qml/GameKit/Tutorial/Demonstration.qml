import QtQuick
import GameKit
import Ui

// One gesture that the hand can show. It is shown at the first meeting, until `performed` is called.
QtObject {
    id: demonstration

    // An id, under which it is saved as learnt.
    required property string mechanic
    required property string words
    // What to tap, or with `dropTarget` to drag. Work them out only while `active`, if that is costly.
    required property Item target
    property Item dropTarget: null
    // Whether the mechanic is on the screen, and whether it can be done at this moment.
    property bool relevant: true
    property bool ready: true
    property bool inDialog: false
    property bool voiced: true
    // Whether the hand reaches down to it, so as not to hide what is below.
    property bool fromAbove: false
    // For a player whose progress proves it.
    property bool mastered: false

    // A screen's main move is shown again: from the ? button, and after `patience` with no move.
    property bool main: false
    property int patience: 12000
    // Then Mitthu first asks, because seeing it would solve part of the puzzle.
    property bool givesAway: false
    property bool stuck: false

    readonly property bool isNew: !mastered && !Tutorial.learnt.includes(mechanic)
    readonly property bool live: relevant && ready && (inDialog || !Motion.underDialog)
    readonly property bool active: Tutorial.current === demonstration

    // The hand is on the screen at `target`.
    signal shown

    function learn(): void {
        if (isNew)
            Tutorial.model.learn(mechanic);
    }

    function performed(): void {
        if (relevant)
            learn();
        Tutorial.moveOn();
    }

    Component.onCompleted: Tutorial.enrol(demonstration)
    Component.onDestruction: Tutorial.withdraw(demonstration)
}
