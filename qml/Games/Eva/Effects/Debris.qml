pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// The chips that fly from whatever a clear breaks. A fixed pool is shared out among those things.
Item {
    id: debris

    required property StepView clear
    required property BoardProjection projection
    required property real progress
    readonly property real span: projection.span(3.5)
    readonly property list<int> cells: [...clear.thawed, ...clear.freed, ...clear.cells]
    readonly property list<string> pictures: [...clear.thawed.map(() => CrystalCatalog.obstacle("thick-frost")), ...clear.freed.map(() => EmojiPictures.source("🍃")), ...clear.kinds.map(kind => kind === Kind.SHADOW || kind === Kind.SHARD ? sparkle : CrystalCatalog.picture(kind, Special.NONE))].map(String)
    readonly property url sparkle: Qt.resolvedUrl("../../../Ui/Effects/sparkle.svg")

    Repeater {
        model: 48

        Image {
            required property int index
            readonly property int slot: index % Math.max(1, debris.cells.length)
            readonly property point origin: debris.projection.centre(debris.cells[slot] ?? 0)
            readonly property bool used: index < debris.cells.length * 7
            readonly property real reach: debris.span * (0.7 + index * 5 % 7 / 6)
            readonly property real across: Math.cos(index * 2.39996) * reach
            readonly property real down: Math.sin(index * 2.39996) * reach
            readonly property real travel: used ? debris.progress : 0

            height: width
            scale: 1 - travel * travel * travel
            source: index % 5 === 4 ? debris.sparkle : debris.pictures[slot] ?? ""
            sourceSize: Qt.size(40, 40)
            visible: used
            width: debris.span * (0.34 + index % 3 / 10)
            x: origin.x + across * travel - width / 2
            y: origin.y + (down + debris.span * 0.4 * travel) * travel - height / 2
        }
    }
}
