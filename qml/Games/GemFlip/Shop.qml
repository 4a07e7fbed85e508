pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.GemFlip
import Ui

// Pretend purchases. There is no payment code anywhere in the app.
Item {
    id: shop

    required property GemFlipModel game

    implicitHeight: column.implicitHeight + 2 * column.anchors.margins

    StaticLayer {
        Rectangle {
            anchors.fill: parent
            color: Theme.skin.well
            radius: Metrics.px(16)

            TranslucentBorder {}
        }
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Metrics.px(12)
        spacing: Metrics.px(8)

        Heading {
            text: qsTr("Diamond Shop")
        }

        Paragraph {
            Layout.topMargin: -Metrics.px(6)
            horizontalAlignment: Text.AlignLeft
            size: 13.5
            text: qsTr("These purchases are only a demo. No real money is used.")
        }

        Repeater {
            model: shop.game.shopPacks

            RowLayout {
                id: offer

                required property int modelData

                Label {
                    Layout.fillWidth: true
                    color: "#7fe7ff"
                    size: 15
                    text: qsTr("◆ +%1 diamonds").arg(offer.modelData)
                    weight: Font.Bold
                }

                Button {
                    Accessible.name: qsTr("Buy %1 diamonds (demo)").arg(offer.modelData)
                    fill: "#ffd45e"
                    fillEnd: "#ffab3d"
                    ink: "#3a1400"
                    size: 15
                    symbol: "plus"
                    text: qsTr("Buy")

                    onClicked: shop.game.buy(offer.modelData)
                }
            }
        }
    }
}
