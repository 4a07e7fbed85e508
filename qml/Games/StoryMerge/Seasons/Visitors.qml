pragma ComponentBehavior: Bound

import QtQuick
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// All who wait at the garden, as large as the width allows.
Item {
    id: crowd

    required property SeasonsModel seasons
    required property real animalSize
    readonly property list<OrderRow> orders: seasons.garden.orders
    // Their width, counted in wanted pictures.
    readonly property real span: orders.reduce((sum, order) => sum + Math.max(1.8, order.wants.length * 1.06 + 0.3) + 0.3, 0)
    readonly property int wantSize: Math.min(width / span, Math.max(Metrics.px(32), animalSize * 0.56))

    function visitorWanting(want: int): Visitor {
        return visitors.itemAt(orders.filter(order => order.first <= want).length - 1) as Visitor;
    }

    implicitHeight: wantSize * 1.34 + animalSize

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: crowd.wantSize * 0.3

        Repeater {
            id: visitors

            model: crowd.orders

            Visitor {
                required property OrderRow modelData

                animalSize: crowd.animalSize
                filled: crowd.seasons.filled
                order: modelData
                tokens: crowd.seasons.garden.tokens
                wantSize: crowd.wantSize
            }
        }
    }
}
