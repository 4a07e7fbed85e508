pragma ComponentBehavior: Bound

import QtQuick
import Ratna.JewelSorter

// A face, as large as fits in the middle of this item.
Item {
    id: view

    required property Face face
    // How many of the marks that are counted aloud have been reached.
    property int counted: 0
    readonly property list<Mark> marks: face?.marks ?? []
    readonly property real aspect: face?.width ?? 1
    readonly property real unit: Math.min(height, width / aspect)

    Item {
        anchors.centerIn: parent
        height: view.unit
        width: view.unit * view.aspect

        Repeater {
            model: view.marks

            MarkView {
                required property int index
                readonly property int turn: view.marks.slice(0, index + 1).filter(each => each.tally).length

                latest: reached && turn === view.counted
                reached: modelData.tally > 0 && turn <= view.counted
                unit: view.unit
            }
        }
    }
}
