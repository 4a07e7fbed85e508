import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

Dialog {
    id: card

    required property JewelSorterModel game
    readonly property LessonView lesson: game.lesson
    readonly property Standing standing: game.standing
    readonly property bool hasNext: game.hasNext || !game.inCampaign

    signal nextChosen
    signal levelsChosen

    emblem: "🏆"
    firstFocus: hasNext ? next : levels
    spacing: Metrics.px(8)
    title: game.inCampaign ? qsTr("Level complete!") : qsTr("Well explored!")

    emblemMotion: Bob {
        shown: card.visible
    }

    onAboutToShow: fanfare.play()
    onDismissed: levelsChosen()

    WinStars {
        id: fanfare

        earned: card.standing.stars
        size: Metrics.px(56)
    }

    Paragraph {
        color: Theme.skin.text
        size: 24
        text: qsTr("Score: %1").arg(card.standing.score)
        weight: Font.ExtraBold
    }

    Paragraph {
        size: 17
        text: qsTr("You sorted %n jewel(s) by %1.", "", card.lesson.jewelCount).arg(Lessons.sortedBy(card.lesson))
    }

    Paragraph {
        text: qsTr("Final streak: %1 · Mistakes: %2").arg(card.standing.streak).arg(card.standing.mistakes)
        visible: card.lesson.challenge !== null
    }

    EmojiParagraph {
        color: Theme.skin.text
        size: 18
        words: qsTr("All levels complete! 🎉")
        visible: !card.hasNext && card.game.allLevelsWon
        weight: Font.Bold
    }

    Stamp {
        visible: card.game.daily
    }

    BackToHubButton {
        visible: card.game.daily
    }

    ButtonRow {
        Button {
            id: levels

            Layout.fillWidth: true
            text: qsTr("All levels")

            onClicked: card.dismiss()
        }

        Button {
            id: next

            Layout.fillWidth: true
            horizontalPadding: Metrics.px(6)
            primary: true
            text: card.game.inCampaign ? qsTr("Next level →") : qsTr("Another →")
            visible: card.hasNext

            onClicked: {
                card.close();
                card.nextChosen();
            }
        }
    }
}
