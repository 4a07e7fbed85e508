pragma ComponentBehavior: Bound

import QtQuick
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// One season of the map: a road that goes out and back through its ten gardens.
Item {
    id: card

    required property Season season
    required property SeasonsModel seasons
    readonly property list<GardenRow> all: seasons.gardens
    readonly property list<GardenRow> gardens: all.filter(each => each.season === season.id)
    readonly property int perRow: gardens.length / 2
    readonly property real roadTop: title.y + title.height
    readonly property int stopSize: Math.min(width / (perRow + 1.4), (height - roadTop) * 0.36)

    signal nextShown(stop: Item)

    function middleOf(place: int): point {
        const back = place >= perRow, column = back ? 2 * perRow - 1 - place : place;
        return Qt.point(Math.round(width * (column + 0.7) / (perRow + 0.5)), Math.round(roadTop + (height - roadTop) * ((back ? 0.7 : 0.25) + column % 2 * 0.04)));
    }

    SeasonScene {
        anchors.fill: parent
        anchors.margins: Metrics.px(4)
        season: card.season.id
    }

    Rectangle {
        anchors.fill: parent
        border.color: "white"
        border.width: Metrics.px(5)
        color: "transparent"
        radius: Metrics.px(13)
    }

    Drawing {
        readonly property string road: card.gardens.map((garden, place) => card.middleOf(place)).map(spot => `${spot.x},${spot.y}`).join(" ")

        anchors.fill: parent
        canvas: Qt.size(card.width, card.height)
        elements: [["#d9b98c", 0.34], ["#fff3dc", 0.26]].map(([colour, share]) => `<polyline points="${road}" fill="none" stroke="${colour}" stroke-width="${card.stopSize * share}" stroke-linejoin="round"/>`).join("")
    }

    Label {
        id: title

        Accessible.role: Accessible.Heading
        size: 20
        text: qsTranslate("StoryMerge", card.season.name)
        weight: Font.ExtraBold
        x: Metrics.px(16)
        y: Metrics.px(6)
        bottomPadding: Metrics.px(12)
    }

    Repeater {
        model: card.gardens.length

        GardenStop {
            id: stop

            required property int index

            garden: card.gardens[index]
            next: garden.id === card.seasons.next.id
            width: card.stopSize
            x: card.middleOf(index).x - width / 2
            y: card.middleOf(index).y - height / 2

            Component.onCompleted: if (next)
                card.nextShown(stop)
            onClicked: card.seasons.openGarden(garden.id)
        }
    }
}
