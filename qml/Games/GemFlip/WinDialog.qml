import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.GemFlip
import Ui

Dialog {
    id: dialog

    required property GemFlipModel game
    readonly property bool hasNext: puzzle.code ? puzzle.endless : game.level < game.levelCount
    readonly property var puzzle: game.puzzle

    signal nextChosen

    firstFocus: hasNext ? next : later
    title: puzzle.shown ? qsTr("That is how it goes!") : puzzle.code ? qsTr("Board solved! 🎉") : qsTr("Level complete! 🎉")

    onClosed: game.dismissVictory()
    onAboutToShow: stars.celebrate()

    Stars {
        id: stars

        Layout.alignment: Qt.AlignHCenter
        earned: dialog.game.stars
        size: Metrics.px(62)
        visible: !dialog.puzzle.shown
    }

    Paragraph {
        color: Theme.skin.text
        size: 18
        text: dialog.puzzle.shown ? qsTr("Now try one by yourself, and earn diamonds.") : qsTr("You finished in %n move(s) and earned +%1 diamonds.", "", dialog.game.moves).arg(dialog.game.winReward)
        weight: Font.Bold
    }

    Paragraph {
        color: Theme.gold
        text: qsTr("Do it in %n move(s) for three stars.", "", dialog.game.par)
        visible: dialog.game.stars < 3 && !dialog.puzzle.shown
    }

    Paragraph {
        text: dialog.hasNext ? qsTr("The next level is unlocked.") : qsTr("You have finished every level. Well done!")
        visible: !dialog.puzzle.code
    }

    Stamp {
        visible: dialog.puzzle.daily && !dialog.puzzle.shown
    }

    ButtonRow {
        Button {
            id: later

            Layout.fillWidth: true
            text: dialog.puzzle.code && !dialog.hasNext ? qsTr("Play it again") : qsTr("Later")

            onClicked: dialog.close()
        }

        Button {
            id: next

            Layout.fillWidth: true
            primary: true
            text: dialog.puzzle.code ? qsTr("Next board →") : qsTr("Next level →")
            visible: dialog.hasNext

            onClicked: {
                dialog.close();
                dialog.nextChosen();
            }
        }

        BackToHubButton {
            visible: dialog.puzzle.code !== "" && !dialog.hasNext && !Navigation.locked
        }
    }
}
