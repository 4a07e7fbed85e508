import QtQuick
import QtQuick.Layouts
import Ui

// What the Victory and Out of Moves cards share: go on, or go to the map.
Dialog {
    id: card

    default property alias news: newsColumn.data
    // The label of the button that goes on. Empty for none.
    required property string onward

    signal finished(toMenu: bool)

    function finish(toMenu: bool): void {
        close();
        finished(toMenu);
    }

    firstFocus: onward ? goOn : menu
    preferredWidth: 380

    body: [
        ColumnLayout {
            id: newsColumn

            spacing: Metrics.px(10)
        },
        ButtonRow {
            Button {
                id: menu

                Layout.fillWidth: true
                text: qsTr("Menu")

                onClicked: card.finish(true)
            }

            Button {
                id: goOn

                Layout.fillWidth: true
                primary: true
                text: card.onward
                visible: card.onward !== ""

                onClicked: card.finish(false)
            }
        }
    ]

    onDismissed: finish(true)
}
