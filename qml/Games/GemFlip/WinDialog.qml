import QtQuick
import QtQuick.Layouts
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

Dialog {
    id: dialog

    required property GemFlipModel game

    // The last level leads to the pictures, the last picture to Endless, and a friend's board to making one.
    readonly property bool leadsOn: game.hasNext || (!Navigation.atWork && (game.inCampaign || game.picture !== null || game.made))
    // A picture that still has a star or its crown to give.
    readonly property bool worthAnotherTry: game.picture !== null && !Navigation.atWork && (game.picture.stars < 3 || game.crownToWin)
    // A phone on its side, where the buttons must still show without scrolling.
    readonly property bool squat: Metrics.windowHeight < Metrics.px(420)

    signal ladderChosen(endless: bool)
    signal makerChosen
    signal nextChosen

    firstFocus: leadsOn ? next : later
    preferredWidth: squat ? 580 : 420
    spacing: Metrics.px(squat ? 3 : 12)
    spoken: [title, game.shown ? tryAlone.text : "", ...[paidBefore, crownNote, ending].map(note => note.visible ? note.text : "")]
    title: game.shown ? qsTr("That's how to solve it!") : game.inCampaign ? qsTr("Level complete! 🎉") : qsTr("Board solved! 🎉")

    onClosed: game.advance()
    onAboutToShow: stars.celebrate()

    GoOn {
        popup: dialog
        stars: dialog.game.shown ? 0 : dialog.game.stars
        won: !dialog.game.shown
    }

    Illustration {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredHeight: Layout.preferredWidth
        Layout.preferredWidth: Metrics.px(dialog.squat ? 64 : Metrics.low ? 110 : 150)
        objectName: "wonPicture"
        visible: dialog.game.picture !== null

        Glow {
            anchors.centerIn: parent
            color: "#706a8cff"
            width: parent.width * 1.7
        }

        BoardArt {
            colours: dialog.game.picture?.colours ?? []
            width: parent.width
        }
    }

    Stars {
        id: stars

        Layout.alignment: Qt.AlignHCenter
        earned: dialog.game.stars
        size: Metrics.px((dialog.game.picture ? 44 : 62) * (dialog.squat ? 0.7 : 1))
        visible: !dialog.game.shown
    }

    Paragraph {
        id: tryAlone

        color: Theme.skin.text
        size: 18
        text: dialog.game.shown ? qsTr("Now try one by yourself, and earn diamonds.") : dialog.game.unpaid ? qsTr("You finished in %n move(s).", "", dialog.game.moveCount) : qsTr("You finished in %n move(s) and earned +%1 diamonds.", "", dialog.game.moveCount).arg(dialog.game.winReward)
        weight: Font.Bold
    }

    Paragraph {
        color: Theme.gold
        text: qsTr("Do it in %n move(s) for three stars.", "", dialog.game.par)
        visible: dialog.game.stars < 3 && !dialog.game.shown
    }

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        visible: dialog.game.crowned || dialog.game.crownToWin

        Crown {
            Layout.preferredHeight: Layout.preferredWidth
            Layout.preferredWidth: Metrics.px(dialog.squat ? 26 : 36)
            opacity: dialog.game.crowned ? 1 : 0.3
        }

        Paragraph {
            id: crownNote

            color: dialog.game.crowned ? Theme.gold : Theme.skin.mutedText
            text: dialog.game.crowned ? qsTr("No hints! The crown is yours.") : qsTr("Win with no hint to earn a crown.")
        }
    }

    Paragraph {
        id: paidBefore

        text: qsTr("You already have this day's diamonds.")
        visible: dialog.game.daily && dialog.game.unpaid && !dialog.game.shown
    }

    Paragraph {
        id: ending

        text: dialog.game.rung ? qsTr("A higher rung comes next!") : dialog.game.hasNext ? qsTr("The next level is unlocked.") : qsTr("You have finished every level. Well done!")
        visible: dialog.game.climbs || (dialog.game.inCampaign && (dialog.game.hasNext || dialog.game.allLevelsWon))
    }

    Stamp {
        game: dialog.game
        visible: dialog.game.daily && !dialog.game.unpaid
    }

    ButtonRow {
        Button {
            id: later

            readonly property bool replays: !dialog.leadsOn || dialog.worthAnotherTry

            Layout.fillWidth: true
            symbol: replays ? "restart" : "close"
            text: replays ? qsTr("Play it again") : qsTr("Later")

            onClicked: {
                if (dialog.worthAnotherTry)
                    dialog.game.ladder.openPicture(dialog.game.picture.number);
                dialog.close();
            }
        }

        Button {
            id: next

            Layout.fillWidth: true
            primary: true
            symbol: dialog.game.hasNext ? "" : dialog.game.made ? "edit" : dialog.game.inCampaign ? "map" : "more"
            text: {
                if (!dialog.game.hasNext)
                    return dialog.game.made ? qsTr("Make a board") : dialog.game.inCampaign ? qsTr("Ladder") : qsTr("Endless");
                return dialog.game.inCampaign ? qsTr("Next level →") : dialog.game.picture ? qsTr("Next picture →") : qsTr("Next board →");
            }
            visible: dialog.leadsOn

            onClicked: {
                // Closing the dialog changes the play.
                const hasNext = dialog.game.hasNext, made = dialog.game.made, endless = !dialog.game.inCampaign;
                dialog.close();
                if (hasNext)
                    dialog.nextChosen();
                else if (made)
                    dialog.makerChosen();
                else
                    dialog.ladderChosen(endless);
            }
        }

        BackToHubButton {
            visible: !dialog.leadsOn && !Navigation.locked
        }
    }
}
