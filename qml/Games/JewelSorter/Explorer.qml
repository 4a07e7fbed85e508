pragma ComponentBehavior: Bound
import QtQuick
import Ratna.JewelSorter
import Ui

// The lessons beyond the twenty.
Dialog {
    id: dialog

    required property JewelSorterModel game
    property list<string> shaky: []

    signal chosen(kind: int)

    closable: true
    spacing: Metrics.px(8)
    spoken: [pair.detail, secret.detail, dialog.shaky.length ? "" : practice.detail]
    title: qsTr("Explorer")

    onAboutToShow: shaky = game.shakyIdeas()

    Way {
        id: pair

        detail: qsTr("Like red and round, both together.")
        emoji: "🍎"
        kind: LessonKind.PAIR
        text: qsTr("Two at once")
    }

    Way {
        id: secret

        detail: qsTr("The boxes have no names. What is alike in each?")
        emoji: "🔍"
        kind: LessonKind.SECRET
        text: qsTr("Secret rule")
    }

    Way {
        id: practice

        detail: dialog.shaky.length ? qsTr("Try these again: %1").arg(dialog.shaky.map(idea => Lessons.translated(idea)).join(", ")) : qsTr("Play a lesson again, with new jewels.")
        emoji: "🎯"
        kind: LessonKind.PRACTICE
        text: qsTr("Practice")
    }

    Paragraph {
        text: qsTr("Lessons explored: %1").arg(dialog.game.explored)
    }

    component Way: MenuTile {
        required property int kind

        onClicked: {
            dialog.close();
            dialog.chosen(kind);
        }
    }
}
