import QtQuick
import QtQuick.Layouts
import Common
import Ratna.GemFlip

Dialog {
    id: dialog

    required property GemFlipModel game
    readonly property bool hasNext: game.level < game.levelCount

    signal nextChosen

    firstFocus: hasNext ? next : later
    title: qsTr("Level complete! 🎉")

    onClosed: game.dismissVictory()
    onAboutToShow: stars.celebrate()

    Stars {
        id: stars

        Layout.alignment: Qt.AlignHCenter
        earned: dialog.game.stars
        size: Metrics.px(62)
    }

    Paragraph {
        color: Theme.skin.text
        size: 18
        text: qsTr("You finished in %n move(s) and earned +%1 diamonds.", "", dialog.game.moves).arg(dialog.game.winReward)
        weight: Font.Bold
    }

    Paragraph {
        color: Theme.gold
        text: qsTr("Do it in %n move(s) for three stars.", "", dialog.game.par)
        visible: dialog.game.stars < 3
    }

    Paragraph {
        text: dialog.hasNext ? qsTr("The next level is unlocked.") : qsTr("You have finished every level. Well done!")
    }

    ButtonRow {
        Button {
            id: later

            Layout.fillWidth: true
            text: qsTr("Later")

            onClicked: dialog.close()
        }

        Button {
            id: next

            Layout.fillWidth: true
            primary: true
            text: qsTr("Next level →")
            visible: dialog.hasNext

            onClicked: {
                dialog.close();
                dialog.nextChosen();
            }
        }
    }
}
