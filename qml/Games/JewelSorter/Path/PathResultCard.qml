import QtQuick
import QtQuick.Layouts
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

Dialog {
    id: card

    required property PathModel path
    readonly property string praise: [qsTr("You kept on trying. Well done!"), qsTr("You're getting good at this!"), qsTr("You knew them all!")][path.stars - 1] ?? ""

    signal nextChosen
    signal mapChosen

    emblem: "🏆"
    firstFocus: next
    spacing: Metrics.px(8)
    spoken: [title, praise]
    title: qsTr("Lesson complete!")

    emblemMotion: Bob {
        shown: card.visible
    }

    onAboutToShow: fanfare.play()
    onDismissed: mapChosen()

    GoOn {
        popup: card
        stars: card.path.stars
    }

    WinStars {
        id: fanfare

        earned: card.path.stars
        size: Metrics.px(56)
    }

    Paragraph {
        color: Theme.skin.text
        size: 19
        text: card.praise
        weight: Font.Bold
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            symbol: "map"
            text: qsTr("Learning path")
            visible: !Navigation.atWork

            onClicked: card.dismiss()
        }

        Button {
            id: next

            Layout.fillWidth: true
            primary: true
            symbol: "play"
            text: qsTr("Next lesson")

            onClicked: {
                card.close();
                card.nextChosen();
            }
        }
    }
}
