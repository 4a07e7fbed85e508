import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

// What the Victory and Out of Moves cards share: go on, or go to the map.
Dialog {
    id: card

    default property alias news: newsColumn.data
    // The label and the picture of the button that goes on.
    required property string onward
    required property string onwardSymbol
    property alias won: goOnward.won
    property alias stars: goOnward.stars
    readonly property GoOn demonstration: GoOn {
        id: goOnward

        popup: card
    }

    signal finished(toMenu: bool)

    function finish(toMenu: bool): void {
        close();
        finished(toMenu);
    }

    firstFocus: goOn
    preferredWidth: 380

    body: [
        ColumnLayout {
            id: newsColumn

            spacing: Metrics.px(10)
        },
        ButtonRow {
            Button {
                Layout.fillWidth: true
                symbol: "map"
                text: qsTr("Menu")
                visible: !Navigation.atWork

                onClicked: card.finish(true)
            }

            Button {
                id: goOn

                Layout.fillWidth: true
                primary: true
                symbol: card.onwardSymbol
                text: card.onward

                onClicked: card.finish(false)
            }
        }
    ]

    onDismissed: finish(true)
}
