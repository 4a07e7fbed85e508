import QtQuick
import QtQuick.Layouts
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

// One board, one list of goals and one count of moves, for two who swap by turns.
DuoPage {
    id: page

    required property EvaDuoModel game
    readonly property EvaModel eva: game.board
    readonly property bool goalsInBar: barGap.width >= Metrics.font(400)
    readonly property string rule: qsTr("Take turns on one board, and reach the goal together.")

    duo: game
    lines: eva.searching ? [] : [rule, ...goalPanel.goals.lines]
    music: eva.searching ? "" : eva.scenery.chapter.id
    over: eva.verdict !== Verdict.NONE
    skin: EvaSkin {}
    won: eva.verdict === Verdict.WON

    guide: Guide {
        game: page.eva
        keys: []

        HelpStep {
            pictures: [stage.seats[0].emoji, "→", stage.seats[1].emoji, "→", "🎯"]
            words: page.rule
        }
    }

    Backdrop {
        scenery: page.eva.scenery
    }

    AdaptiveRow {
        id: hud

        opacity: page.eva.searching ? 0 : 1
        width: Math.min(page.goalsInBar ? page.barGap.width : page.width - 2 * page.margin, Metrics.font(520))
        x: page.goalsInBar ? Math.min((page.width - width) / 2, page.barGap.right - width) : (page.width - width) / 2
        y: page.goalsInBar ? page.margin : page.barGap.bottom + page.margin

        GoalPanel {
            id: goalPanel

            Layout.fillWidth: true
            aimed: -1
            game: page.eva
            stacked: false
        }

        Stat {
            id: moves

            Layout.fillHeight: true
            Layout.fillWidth: hud.stacked
            emoji: "👟"
            label: qsTr("MOVES")
            roomy: false
            value: fireworks.movesShown
        }
    }

    TurnStage {
        id: stage

        anchors.fill: parent
        anchors.margins: page.margin
        anchors.topMargin: hud.y + hud.height + page.margin
        boardWidth: height / board.aspect
        duo: page.game
        turn: page.game.turn

        onTurnChanged: if (!page.over)
            Audio.sound.play("pick")

        Board {
            id: board

            anchors.fill: parent
            focus: true
            game: page.eva
            opacity: page.eva.searching ? 0 : 1

            onReshuffled: toast.say(qsTr("No moves left on the board, so the crystals are shuffled."))
            // A quick player has not waited to be called.
            onStepBegan: Speech.drop(call.source)
        }

        Paragraph {
            anchors.fill: parent
            color: "white"
            size: 20
            style: Text.Outline
            styleColor: "#120c3d"
            text: qsTr("EVA is finding a path…")
            visible: page.eva.searching
        }
    }

    Narration {
        id: call

        active: !page.eva.searching && !page.over
        automatic: page.linesSaid
        lines: [Seats.calls[page.game.turn]]
    }

    GoalFlights {
        field: board
        game: page.eva
        goals: goalPanel.goals
    }

    Fireworks {
        id: fireworks

        field: board
        game: page.eva
        launcher: moves
    }

    SwapLessons {
        field: board
        game: page.eva
    }

    Toast {
        id: toast

        size: 14
    }
}
