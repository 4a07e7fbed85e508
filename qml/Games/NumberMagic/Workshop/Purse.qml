pragma ComponentBehavior: Bound
import QtQuick
import Ui

// So many bags and coins, as large as they can be. The coins stand in pairs.
Item {
    id: purse

    required property int bags
    required property int coins
    readonly property real unit: Math.floor(Math.min(height, width / Math.max(1, bags + Math.ceil(coins / 2) / 2)))

    Repeater {
        model: purse.bags

        Picture {
            required property int index

            height: width
            source: "../bag.svg"
            width: purse.unit
            x: index * width
            y: (purse.height - height) / 2
        }
    }

    Repeater {
        model: purse.coins

        Picture {
            required property int index

            height: width
            source: "../art/coin.svg"
            width: purse.unit / 2
            x: purse.bags * purse.unit + Math.floor(index / 2) * width
            y: purse.height / 2 + (index % 2 - 1) * height
        }
    }
}
