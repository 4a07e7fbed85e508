pragma ComponentBehavior: Bound
import QtQuick
import GameKit

// A day's stamps in the calendar, fanned out so that they can be counted. The last is on top.
Item {
    id: pile

    required property list<string> stamps

    Repeater {
        model: pile.stamps

        StampPicture {
            required property int index
            required property string modelData
            readonly property int depth: pile.stamps.length - 1 - index

            rotation: -5 * depth
            stamp: modelData
            width: pile.height - 2
            x: Math.round((pile.width - width) / 2 + (index - (pile.stamps.length - 1) / 2) * pile.width * 0.06)
        }
    }
}
