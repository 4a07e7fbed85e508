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
    signal pathChosen

    emblem: "🏆"
    firstFocus: next
    spoken: [title, allWon.visible ? allWon.words : ""]
    spacing: Metrics.px(8)
    title: game.inCampaign ? qsTr("Level complete!") : qsTr("Well explored!")

    emblemMotion: Bob {
        shown: card.visible
    }

    onAboutToShow: fanfare.play()
    onDismissed: levelsChosen()

    GoOn {
        popup: card
        stars: card.standing.stars
    }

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
        id: allWon

        color: Theme.skin.text
        size: 18
        words: qsTr("All levels complete! 🎉")
        visible: !card.hasNext && card.game.allLevelsWon
        weight: Font.Bold
    }

    Stamp {
        game: card.game
        visible: card.game.daily
    }

    BackToHubButton {
        visible: card.game.daily
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            symbol: "levels"
            text: qsTr("All levels")
            visible: !Navigation.atWork

            onClicked: card.dismiss()
        }

        Button {
            id: next

            Layout.fillWidth: true
            horizontalPadding: Metrics.px(6)
            primary: true
            symbol: card.hasNext ? "" : "map"
            text: !card.hasNext ? qsTr("Learning path") : card.game.inCampaign ? qsTr("Next level →") : qsTr("Another →")

            onClicked: {
                card.close();
                if (card.hasNext)
                    card.nextChosen();
                else
                    card.pathChosen();
            }
        }
    }
}
