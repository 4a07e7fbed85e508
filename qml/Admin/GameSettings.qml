pragma ComponentBehavior: Bound
import QtQuick
import Admin
import Ratna.Admin
import Ratna.Shell
import Ui

Sheet {
    id: page

    required property PolicyModel policy
    required property list<GameRow> catalog
    property bool refused: false

    spacing: Metrics.px(6)
    title: qsTr("Games to show")

    Repeater {
        model: page.catalog

        Toggle {
            required property GameRow modelData

            on: !page.policy.hiddenGames.includes(modelData.id)
            text: modelData.title

            onClicked: page.refused = !page.policy.showGame(modelData.id, !on)
        }
    }

    ErrorLabel {
        text: page.refused ? qsTr("At least one game must show.") : ""
    }

    Heading {
        text: qsTr("In the games")
    }

    Toggle {
        on: page.policy.allLevelsOpen
        text: qsTr("All levels are open")

        onClicked: page.policy.setAllLevelsOpen(!on)
    }

    Toggle {
        detail: qsTr("A class also has its own setting")
        on: page.policy.shop
        text: qsTr("Gem Flip's demo shop")

        onClicked: page.policy.setShop(!on)
    }

    Toggle {
        on: page.policy.timers
        text: qsTr("Timers")

        onClicked: page.policy.setTimers(!on)
    }

    Heading {
        text: qsTr("The right box glows in Jewel Sorter")
    }

    GlowChoice {
        chosen: page.policy.glow
        label: qsTr("For players with no class")

        onPicked: code => page.policy.setGlow(code)
    }

    GlowChoice {
        chosen: page.policy.classGlow
        label: qsTr("For a class")

        onPicked: code => page.policy.setClassGlow(code)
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
