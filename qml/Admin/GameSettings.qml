pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Admin
import Ui

Dialog {
    id: dialog

    required property AdminModel admin
    required property var catalog
    property bool refused: false

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(6)
    title: qsTr("Games")

    Heading {
        text: qsTr("Games that show")
    }

    Repeater {
        model: dialog.catalog

        Toggle {
            required property var modelData

            on: !dialog.admin.policy.hidden_games.includes(modelData.id)
            text: modelData.title

            onClicked: dialog.refused = !dialog.admin.showGame(modelData.id, !on)
        }
    }

    ErrorLabel {
        text: dialog.refused ? qsTr("At least one game must show.") : ""
    }

    Heading {
        text: qsTr("In the games")
    }

    PolicyToggle {
        admin: dialog.admin
        field: "all_levels_open"
        text: qsTr("All levels are open")
    }

    PolicyToggle {
        admin: dialog.admin
        field: "shop"
        text: qsTr("Gem Flip's demo shop")
    }

    PolicyToggle {
        admin: dialog.admin
        field: "timers"
        text: qsTr("Timers")
    }

    Heading {
        text: qsTr("The right box glows in Jewel Sorter")
    }

    Repeater {
        model: [["glow", qsTr("For players with no class")], ["class_glow", qsTr("For a class")]]

        SegmentedChoice {
            required property var modelData

            chosen: dialog.admin.policy[modelData[0]]
            label: modelData[1]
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

            onPicked: code => dialog.admin.choose(modelData[0], code)
        }
    }

    Note {
        text: qsTr("The report counts only tries made before the box has glowed.")
    }
}
