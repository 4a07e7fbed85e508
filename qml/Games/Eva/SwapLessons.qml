pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva

// The swaps that the hand can show, and when Mitthu praises.
Item {
    id: root

    required property EvaModel game
    required property Board field
    readonly property bool still: !game.playback.busy && !game.searching && game.verdict === Verdict.NONE
    readonly property bool swapping: still && field.aimed < 0
    // Read by each swap's binding, so that it is worked out anew for a new board.
    readonly property list<int> kinds: swapping ? game.kinds : []
    // The first of Book Two's ideas that this player hasn't met and a swap could show, or -1.
    readonly property int newIdea: Tutorial.hosted && kinds.length && game.joinsSpecials ? Object.keys(IdeaCatalog.mechanics).map(Number).find(idea => !Tutorial.learnt.includes(IdeaCatalog.mechanics[idea]) && game.advice.swapThatUses(idea).length) ?? -1 : -1
    readonly property bool freeToTeach: Tutorial.hosted && kinds.length > 0 && newIdea < 0
    property int rebounds: 0

    Swap {
        id: match

        cells: active && root.kinds.length ? root.game.advice.goodSwap() : []
        main: true
        mastered: root.game.levels[0].stars > 0
        mechanic: "eva/swap"
        stuck: root.rebounds >= 2
        words: qsTr("Slide this crystal, to make three in a line!")
    }

    Swap {
        id: make

        cells: isNew && root.freeToTeach && !match.isNew ? root.game.advice.swapThatMakesSpecial() : []
        mechanic: "eva/make-special"
        ready: cells.length > 0
        words: qsTr("Match four or more, to make a special crystal!")
    }

    Swap {
        id: fire

        cells: isNew && root.freeToTeach ? root.game.advice.swapThatFiresSpecial() : []
        mechanic: "eva/fire-special"
        ready: cells.length > 0
        words: qsTr("Match the special crystal, and see it blast!")
    }

    Instantiator {
        model: Object.keys(IdeaCatalog.mechanics).length

        Swap {
            id: lesson

            required property int index
            readonly property Connections uses: Connections {
                function onIdeaUsed(idea: int): void {
                    if (idea === lesson.index && lesson.seen)
                        lesson.performed();
                }

                target: root.game.advice
            }
            // A lucky match before the hand has come explains nothing.
            property bool seen: false

            cells: root.newIdea === index && root.kinds.length ? root.game.advice.swapThatUses(index) : []
            mechanic: IdeaCatalog.mechanics[index]
            ready: cells.length > 0
            words: IdeaCatalog.words[index]

            onShown: seen = true
        }
    }

    Connections {
        function onCleared(step: StepView): void {
            root.rebounds = 0;
            match.performed();
            if (step.blasts.length)
                fire.performed();
            if (step.makesSpecial)
                make.performed();
            if (step.makesSpecial || step.blasts.length || step.number >= 3)
                Host.cheer();
        }

        function onRebounded(): void {
            root.rebounds++;
        }

        target: root.field
    }

    component Swap: Demonstration {
        required property list<int> cells

        dropTarget: cells.length ? root.field.cellAt(cells[1]) : null
        ready: root.swapping
        target: cells.length ? root.field.cellAt(cells[0]) : null
    }
}
