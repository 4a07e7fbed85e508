pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// One child makes a board and the other puts it out. Then they change places.
DuoPage {
    id: page

    required property GemFlipDuoModel game
    readonly property bool making: game.making
    readonly property string instruction: making ? qsTr("Press tiles to light a puzzle for your friend.") : qsTr("A friend made this board. Can you turn it all off?")

    duo: game
    lines: [Seats.calls[game.turn], instruction]
    skin: FlipSkin {}

    guide: FlipHelp {
        game: page.game.board
        makerRule: page.instruction
        making: page.making
        mapShown: false
        starred: false
    }

    onMakingChanged: tapGuard.raise()

    NightSky {}

    TurnStage {
        anchors.fill: parent
        anchors.margins: page.margin
        anchors.topMargin: page.barGap.bottom + page.margin
        boardWidth: height + Metrics.font(300)
        duo: page.game
        // A small sideways window needs its whole width for the board and its buttons.
        shelf: page.width > page.height && page.width < Metrics.font(900) ? page.barGap : Qt.rect(0, 0, 0, 0)
        turn: page.game.turn

        Loader {
            anchors.fill: parent
            focus: true
            sourceComponent: page.making ? maker : solver
        }
    }

    Component {
        id: maker

        MakerScreen {
            alone: false
            focus: true
            maker: page.game.board.maker
            rule: page.instruction

            onHandedOver: page.game.handOver()
        }
    }

    Component {
        id: solver

        SolvingCard {
            focus: true
            game: page.game.board
            instruction: page.instruction
        }
    }

    TapGuard {
        id: tapGuard
    }
}
