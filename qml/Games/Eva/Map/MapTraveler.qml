import QtQuick
import Games.Eva
import Ui

// EVA's head, in a pin that points at the level where she stands.
Item {
    id: traveler

    required property rect area
    required property point stop
    readonly property real bearing: Math.atan2(stop.y - area.y - height / 2, stop.x - area.x - width / 2)
    property real nod: 0
    readonly property real lift: Metrics.px(7) * Math.sin(nod)

    signal tapped

    height: area.height
    width: area.width
    x: Math.round(area.x - lift * Math.cos(bearing))
    y: Math.round(area.y - lift * Math.sin(bearing))

    // Enough to catch the eye. After that the map is still, and costs nothing.
    NumberAnimation on nod {
        duration: 650
        from: 0
        loops: 4
        running: !Motion.reduced
        to: Math.PI
    }

    // A child who wants to play with EVA taps EVA.
    MouseArea {
        anchors.fill: parent

        onClicked: traveler.tapped()
    }

    Drawing {
        anchors.fill: parent
        anchors.margins: -Math.round(traveler.width / 4)
        canvas: Qt.size(96, 96)
        elements: `<radialGradient id="g"><stop offset=".5" stop-color="#ffd9f0"/><stop offset="1" stop-color="#ff8fcb"/></radialGradient><g transform="translate(48 48) rotate(${Math.round(traveler.bearing * 180 / Math.PI)})"><path d="M43 0 26 18A32 32 0 1 1 26-18z" fill="#fff" stroke="#3a0b3a" stroke-opacity=".5" stroke-width="2" stroke-linejoin="round"/><circle r="28" fill="url(#g)"/></g>`
    }

    EvaFigure {
        anchors.centerIn: parent
        height: Math.round(traveler.height * 0.8)
        mood: "glad"
        portrait: true
    }
}
