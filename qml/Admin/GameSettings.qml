pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Admin
import Ratna.Shell
import Ui

Dialog {
    id: dialog

    required property PolicyModel policy
    required property list<GameRow> catalog
    property bool refused: false

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(6)
    title: qsTr("Games")

    Heading {
        text: qsTr("Games to show")
    }

    Repeater {
        model: dialog.catalog

        Toggle {
            required property GameRow modelData

            on: !dialog.policy.hiddenGames.includes(modelData.id)
            text: modelData.title

            onClicked: dialog.refused = !dialog.policy.showGame(modelData.id, !on)
        }
    }

    ErrorLabel {
        text: dialog.refused ? qsTr("At least one game must show.") : ""
    }

    Heading {
        text: qsTr("In the games")
    }

    Toggle {
        on: dialog.policy.allLevelsOpen
        text: qsTr("All levels are open")

        onClicked: dialog.policy.setAllLevelsOpen(!on)
    }

    Toggle {
        on: dialog.policy.shop
        text: qsTr("Gem Flip's demo shop")

        onClicked: dialog.policy.setShop(!on)
    }

    Toggle {
        on: dialog.policy.timers
        text: qsTr("Timers")

        onClicked: dialog.policy.setTimers(!on)
    }

    Heading {
        text: qsTr("The right box glows in Jewel Sorter")
    }

    GlowChoice {
        chosen: dialog.policy.glow
        label: qsTr("For players with no class")

        onPicked: code => dialog.policy.setGlow(code)
    }

    GlowChoice {
        chosen: dialog.policy.classGlow
        label: qsTr("For a class")

        onPicked: code => dialog.policy.setClassGlow(code)
    }

    Note {
        text: qsTr("The report counts only tries made before the box has glowed.")
    }

    component GlowChoice: SegmentedChoice {
        labelled: true
        options: [
            {
                code: "always",
                name: qsTr("Always")
            },
            {
                code: "after-miss",
                name: qsTr("After a miss")
            },
            {
                code: "never",
                name: qsTr("Never")
            }
        ]
        size: 14
    }
}
