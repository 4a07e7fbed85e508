import QtQuick
import Ratna.StoryMerge
import Ui

Draggable {
    id: tile

    required property int index
    required property int row
    required property int column
    required property int level
    required property list<Token> tokens
    required property bool selected
    required property bool targeted
    required property bool hinted
    required property bool rooted
    readonly property bool carried: dragging && !rooted
    // While a merge plays, the tile still shows what it was.
    property int levelBefore: 0
    property bool isSource: false
    property real mergeTime: 0
    property point slideStart
    property real away: 0
    property real swell: 1

    function merge(oldLevel: int, source: bool): void {
        levelBefore = oldLevel;
        isSource = source;
        merging.restart();
    }

    function slideFrom(other: Item): void {
        slideStart = Qt.point(other.x - x, other.y - y);
        sliding.restart();
    }

    function pop(): void {
        popping.restart();
    }

    function hurry(): void {
        merging.complete();
        sliding.complete();
    }

    Accessible.description: hinted ? qsTr("Hint") : ""
    Accessible.name: qsTr("Row %1, column %2: %3").arg(row + 1).arg(column + 1).arg(qsTranslate("StoryMerge", tokens[level].name))
    Accessible.selected: selected
    z: carried ? 3 : selected || targeted || activeFocus || sliding.running ? 2 : 1

    NumberAnimation on mergeTime {
        id: merging

        duration: Motion.ms(260)
        from: 0
        running: false
        to: 1

        onStopped: tile.pop()
    }

    NumberAnimation on away {
        id: sliding

        duration: Motion.ms(180)
        easing.type: Easing.OutCubic
        from: 1
        running: false
        to: 0
    }

    NumberAnimation on swell {
        id: popping

        duration: Motion.ms(260)
        easing.overshoot: tile.isSource ? 4 : 1
        easing.type: Easing.OutBack
        from: 0.6
        running: false
        to: 1
    }

    // One picture, as 35 tiles of rounded rectangles are thousands of triangles in each frame.
    Drawing {
        id: face

        readonly property real radius: width * 0.24
        readonly property string paper: tile.targeted ? "#eadfff" : tile.selected ? "#fff6cf" : "#fffdfe"
        readonly property string edge: tile.targeted ? "#c9b0f5" : tile.selected ? "#f0d587" : "#e6d5e8"
        readonly property int gap: Math.max(2, Math.round(tile.width * 0.04))
        readonly property real mergeScale: !merging.running ? 1 : tile.isSource ? 1 - 0.6 * tile.mergeTime : 1 + 0.16 * Math.sin(tile.mergeTime * Math.PI)

        canvas: Qt.size(width, height)
        elements: `<rect width="${width}" height="${height}" rx="${radius}" fill="${edge}"/>
            <rect width="${width}" height="${height - 1.3 * gap}" rx="${radius}" fill="${paper}"/>
            <radialGradient id="shade"><stop offset=".12" stop-opacity=".3"/><stop offset=".6" stop-opacity=".09"/><stop offset="1" stop-opacity="0"/></radialGradient>
            <rect x="${width * 0.15}" y="${height * 0.68}" width="${width * 0.7}" height="${height * 0.2}" fill="url(#shade)"/>`
        height: tile.height - 2 * gap
        objectName: "tileFace"
        opacity: merging.running && tile.isSource ? 1 - 0.8 * tile.mergeTime : tile.carried ? 0.85 : 1
        rotation: tile.carried ? 5 : 0
        scale: mergeScale * tile.swell * (tile.carried ? 1.12 : tile.targeted ? 1.2 : 1)
        width: tile.width - 2 * gap
        x: gap + (tile.carried ? tile.travel.x : tile.away * tile.slideStart.x)
        y: gap + (tile.carried ? tile.travel.y : tile.away * tile.slideStart.y - (tile.selected ? 1.5 * gap : 0))

        Shadow {
            blur: face.width * 0.1
            opacity: 0.3
            visible: tile.carried || tile.selected
        }

        TokenPicture {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -face.gap
            level: merging.running ? tile.levelBefore : tile.level
            objectName: "token"
            tokens: tile.tokens
            width: face.width * 0.76
        }

        TranslucentBorder {
            border.color: tile.targeted ? "#7040c4" : tile.selected ? "#c98f00" : "#9466e8"
            border.width: Metrics.px(tile.hinted ? 4 : 3)
            objectName: "outline"
            opacity: 1 - 0.7 * Math.sin(Math.PI * pulse.phase)
            radius: face.radius
            visible: tile.targeted || tile.selected || tile.hinted

            Loop {
                id: pulse

                duration: 900
                running: tile.hinted && Motion.idle
            }
        }
    }

    FocusRing {
        anchors.margins: -Metrics.px(1)
        around: tile
        innerRadius: face.radius
    }
}
