pragma ComponentBehavior: Bound
import QtQuick
import GameKit
import Ratna.Fair
import Shell
import Ui

// The child's fair as the hub shows it: in a strip behind the stalls' roofs.
Illustration {
    id: skyline

    required property FairModel fair
    // The sky above the strip, and how much of its middle the title takes.
    required property real headroom
    required property real clearing
    readonly property real gap: clearing > 0 ? clearing + view.unit : 0
    readonly property list<Thing> things: fair.things
    readonly property list<Standing> standings: fair.standings
    readonly property Perspective view: Perspective {
        ground: Qt.rect(0, unit * 1.15, skyline.width, Math.max(1, skyline.height + Metrics.px(14) - unit * 1.15))
        sky: Qt.rect(0, -skyline.headroom, skyline.width - skyline.gap, Math.max(skyline.headroom, unit))
        unit: Math.min(skyline.height * 0.78, Math.sqrt(skyline.width * skyline.height / Math.max(1, skyline.things.length)) * 1.05)
    }

    // Its place from left to right among those of its zone. A strip has no room for their real gaps.
    function across(index: int): real {
        const row = Array.from(things.keys()).filter(other => things[other].zone === things[index]?.zone);
        row.sort((one, other) => standings[one]?.x - standings[other]?.x);
        return (row.indexOf(index) + 0.5) / row.length;
    }

    Accessible.name: qsTr("Things in your fair: %1").arg(things.length)

    MouseArea {
        anchors.fill: parent

        onClicked: Navigation.fairRequested()
    }

    Hills {
        anchors.horizontalCenter: parent.horizontalCenter
        height: Math.round(skyline.height * 0.5)
        width: Metrics.windowWidth
        y: Math.round(skyline.height * 0.12)

        Rectangle {
            anchors.top: parent.bottom
            anchors.topMargin: -1
            height: skyline.height * 1.4
            width: parent.width

            gradient: Gradient {
                GradientStop {
                    position: 0.3
                    color: "#4a1c78"
                }
                GradientStop {
                    position: 1
                    color: "#004a1c78"
                }
            }
        }
    }

    Repeater {
        model: skyline.things

        ThingPicture {
            required property int index
            required property Thing modelData
            readonly property point spot: Qt.point(skyline.across(index), skyline.standings[index]?.y ?? 0)
            readonly property point foot: skyline.view.footAt(thing, spot)
            readonly property real pastTitle: thing.zone === Zone.SKY && spot.x >= 0.5 ? skyline.gap : 0

            asynchronous: true
            thing: modelData
            width: skyline.view.sideOf(thing, spot.y)
            x: Math.round(foot.x - width / 2 + pastTitle)
            y: Math.round(foot.y - height)
            z: thing.zone === Zone.SKY ? 0 : 1 + spot.y
        }
    }
}
