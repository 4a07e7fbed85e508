pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge

// The hand shows a good move, and each idea the first time that a good move has it.
Item {
    id: lessons

    required property StoryMergeModel game
    required property Board plot
    readonly property list<int> cells: game.seasons.advice.cells
    readonly property list<string> ideas: game.seasons.advice.ideas

    Lesson {
        idea: "swap"
        words: qsTr("Swap to bring twins together. It takes a move.")
    }
    Lesson {
        idea: "refills"
        words: qsTr("The barrow shows which tile comes next.")
    }
    Lesson {
        idea: "stone"
        words: qsTr("Stones never move. Go round them.")
    }
    Lesson {
        idea: "can"
        words: qsTr("Slide the can on to a plant, and it grows!")
    }
    Lesson {
        idea: "weed"
        words: qsTr("Merge beside a weed, before it spreads!")
    }
    Lesson {
        // Only while the hand shows it, and afresh after each move.
        cells: active && lessons.cells.length ? lessons.game.seasons.goodMove() : []
        givesAway: true
        idea: "order"
        main: true
        relevant: true
        words: qsTr("Grow what your visitors ask for.")

        onShown: if (!isNew)
            lessons.game.seasons.takeHint()
    }

    component Lesson: Demonstration {
        id: lesson

        required property string idea
        property list<int> cells: active ? lessons.cells : []
        readonly property Connections connections: Connections {
            function onMoved(ideas: list<string>): void {
                if (ideas.includes(lesson.idea))
                    lesson.learn();
                Tutorial.moveOn();
            }

            target: lessons.game.seasons
        }

        dropTarget: cells.length ? lessons.plot.tileAt(cells[1]) : null
        mechanic: `story-merge/${idea}`
        ready: lessons.cells.length > 0
        relevant: lessons.ideas.includes(idea)
        target: cells.length ? lessons.plot.tileAt(cells[0]) : null
    }
}
