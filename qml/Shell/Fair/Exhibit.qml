import QtQuick
import Ratna.Fair
import Shell
import Ui

// A thing where it stands. A tap or Space has it do its trick, and a drag or the arrows move it.
Draggable {
    id: exhibit

    required property Thing thing
    required property Perspective view
    required property point spot
    // Chosen, and not yet put down.
    required property bool inHand
    // Mitthu can't be moved aside, so a thing whose middle is in his corner stands in front of him.
    required property rect corner
    readonly property bool inCorner: x + width / 2 < corner.right && y + height / 2 > corner.top
    // How far the arrows have carried it while in hand.
    property point carried
    readonly property point standing: view.within(Qt.point(spot.x + carried.x, spot.y + carried.y))
    readonly property point foot: view.footAt(thing, standing)
    readonly property point pulledTo: view.spotAt(thing, Qt.point(foot.x + travel.x, foot.y + travel.y))
    readonly property point shownFoot: dragging ? view.footAt(thing, pulledTo) : foot
    readonly property real side: view.sideOf(thing, standing.y)

    signal placed(spot: point)
    signal touched

    function putDown(there: point): void {
        const fresh = inHand;
        placed(there);
        carried = Qt.point(0, 0);
        if (fresh)
            picture.perform();
    }

    function touch(): void {
        if (inHand)
            return putDown(standing);
        picture.perform();
        touched();
    }

    function nudge(across: int, down: int): void {
        const next = view.within(Qt.point(standing.x + across / 20, standing.y + down / 10));
        if (inHand)
            carried = Qt.point(next.x - spot.x, next.y - spot.y);
        else
            placed(next);
    }

    Accessible.description: qsTr("The arrow keys move it")
    Accessible.name: qsTranslate("Fair", thing.name)
    activeFocusOnTab: true
    height: Math.max(Metrics.target, Math.round(side * 0.88))
    // Narrower than its drawing, whose empty corners would take taps from its neighbours.
    width: Math.max(Metrics.target, Math.round(side * 0.74))
    x: Math.round(foot.x - width / 2)
    y: Math.round(foot.y - height)
    z: inHand || dragging || picture.time > 0 ? 3 : thing.zone === Zone.SKY ? 0 : inCorner ? 2.3 : 1 + standing.y

    Keys.onDownPressed: nudge(0, 1)
    Keys.onEnterPressed: touch()
    Keys.onLeftPressed: nudge(-1, 0)
    Keys.onReturnPressed: touch()
    Keys.onRightPressed: nudge(1, 0)
    Keys.onSpacePressed: touch()
    Keys.onUpPressed: nudge(0, -1)
    onDropped: putDown(pulledTo)
    onTapped: touch()

    ThingPicture {
        id: picture

        asynchronous: true
        scale: exhibit.dragging || exhibit.inHand ? 1.1 : 1
        thing: exhibit.thing
        width: exhibit.side
        x: Math.round(exhibit.shownFoot.x - width / 2) - exhibit.x
        y: Math.round(exhibit.shownFoot.y - height) - exhibit.y

        Behavior on scale {
            NumberAnimation {
                duration: Motion.ms(160)
            }
        }

        Glow {
            anchors.centerIn: parent
            color: "#d9ffe38f"
            visible: exhibit.inHand
            width: picture.width * 1.6
            z: -1
        }
    }

    FocusRing {
        around: exhibit
        innerRadius: Metrics.px(12)
    }
}
