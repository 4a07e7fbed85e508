pragma ComponentBehavior: Bound
import QtQuick
import Ratna.JewelSorter
import Ui

// The lessons beyond the twenty.
Dialog {
    id: dialog

    required property JewelSorterModel game
    property var shaky: []

    signal chosen(kind: string)

    closable: true
    spacing: Metrics.px(8)
    title: qsTr("Explorer")

    onAboutToShow: shaky = Array.from(game.shakyRules()).slice(0, 3)

    Way {
        detail: qsTr("Like red and round, both together.")
        emoji: "🍎"
        kind: "pair"
        text: qsTr("Two at once")
    }

    Way {
        detail: qsTr("The boxes have no names. What is alike in each?")
        emoji: "🔍"
        kind: "secret"
        text: qsTr("Secret rule")
    }

    Way {
        detail: dialog.shaky.length ? qsTr("Try these again: %1").arg(dialog.shaky.map(rule => words.ideas[rule]).join(", ")) : qsTr("Play a lesson again, with new jewels.")
        emoji: "🎯"
        kind: "practice"
        text: qsTr("Practice")
    }

    Paragraph {
        text: qsTr("Lessons explored: %1").arg(dialog.game.explored)
    }

    Vocabulary {
        id: words
    }

    component Way: MenuTile {
        required property string kind

        onClicked: {
            dialog.close();
            dialog.chosen(kind);
        }
    }
}
