import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.GemFlip
import Ui

Dialog {
    id: dialog

    required property GemFlipModel game

    // The last level leads to Endless.
    readonly property bool leadsOn: game.hasNext || game.inCampaign

    signal nextChosen

    firstFocus: leadsOn ? next : later
    spoken: [title, game.shown ? tryAlone.text : "", ending.visible ? ending.text : ""]
    title: game.shown ? qsTr("That's how to solve it!") : game.inCampaign ? qsTr("Level complete! 🎉") : qsTr("Board solved! 🎉")

    onClosed: game.advance()
    onAboutToShow: stars.celebrate()

    GoOn {
        popup: dialog
        stars: dialog.game.shown ? 0 : dialog.game.stars
        won: !dialog.game.shown
    }

    Stars {
        id: stars

        Layout.alignment: Qt.AlignHCenter
        earned: dialog.game.stars
        size: Metrics.px(62)
        visible: !dialog.game.shown
    }

    Paragraph {
        id: tryAlone

        color: Theme.skin.text
        size: 18
        text: dialog.game.shown ? qsTr("Now try one by yourself, and earn diamonds.") : qsTr("You finished in %n move(s) and earned +%1 diamonds.", "", dialog.game.moveCount).arg(dialog.game.winReward)
        weight: Font.Bold
    }

    Paragraph {
        color: Theme.gold
        text: qsTr("Do it in %n move(s) for three stars.", "", dialog.game.par)
        visible: dialog.game.stars < 3 && !dialog.game.shown
    }

    Paragraph {
        id: ending

        text: dialog.game.hasNext ? qsTr("The next level is unlocked.") : qsTr("You have finished every level. Well done!")
        visible: dialog.game.inCampaign && (dialog.game.hasNext || dialog.game.allLevelsWon)
    }

    Stamp {
        visible: dialog.game.daily && !dialog.game.shown
    }

    ButtonRow {
        Button {
            id: later

            Layout.fillWidth: true
            symbol: dialog.leadsOn ? "close" : "restart"
            text: dialog.leadsOn ? qsTr("Later") : qsTr("Play it again")

            onClicked: dialog.close()
        }

        Button {
            id: next

            Layout.fillWidth: true
            primary: true
            symbol: dialog.game.hasNext ? "" : "more"
            text: !dialog.game.hasNext ? qsTr("Endless") : dialog.game.inCampaign ? qsTr("Next level →") : qsTr("Next board →")
            visible: dialog.leadsOn

            onClicked: {
                const campaignIsOver = !dialog.game.hasNext;
                dialog.close();
                if (campaignIsOver)
                    dialog.game.openEndless();
                dialog.nextChosen();
            }
        }

        BackToHubButton {
            visible: !dialog.game.inCampaign && !dialog.game.hasNext && !Navigation.locked
        }
    }
}
