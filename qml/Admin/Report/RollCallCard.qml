pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ui

// How many of the class, and who. A long list opens on a tap.
Item {
    id: card

    required property string title
    required property list<Pupil> pupils
    required property string empty
    required property color tint
    required property int size
    // The rest of the class, where they too are worth naming.
    property list<Pupil> others
    property string othersTitle
    property bool open: false
    readonly property int briefly: 6

    signal childWanted(profileId: string)

    Layout.fillHeight: true
    Layout.fillWidth: true
    implicitHeight: sheet.implicitHeight

    Sheet {
        id: sheet

        anchors.fill: parent
        spacing: Metrics.px(4)

        RowLayout {
            Accessible.name: qsTr("%1: %2 of %3").arg(card.title).arg(card.pupils.length).arg(card.size)
            Accessible.role: Accessible.Heading

            Heading {
                Accessible.ignored: true
                size: 17
                text: card.title
            }

            Label {
                Accessible.ignored: true
                color: card.tint
                size: 22
                text: `${card.pupils.length}/${card.size}`
                weight: Font.ExtraBold
            }
        }

        ProgressMeter {
            Layout.fillWidth: true
            fraction: card.pupils.length / Math.max(1, card.size)
            from: card.tint
            glides: false
            to: card.tint
        }

        Note {
            color: Theme.skin.text
            text: card.pupils.slice(0, card.briefly).map(pupil => pupil.name).join(", ") + (card.pupils.length > card.briefly ? "…" : "") || card.empty
            visible: !card.open || card.pupils.length === 0
        }

        PupilChips {
            pupils: card.open ? card.pupils : []

            onChosen: profileId => card.childWanted(profileId)
        }

        Heading {
            size: 15
            text: card.othersTitle
            visible: card.open && card.others.length > 0
        }

        PupilChips {
            pupils: card.open ? card.others : []

            onChosen: profileId => card.childWanted(profileId)
        }

        Button {
            Accessible.name: `${text}: ${card.title}`
            Layout.fillWidth: true
            size: 14
            text: card.open ? qsTr("Show less") : qsTr("Show all")
            visible: card.pupils.length + card.others.length > 0

            onClicked: card.open = !card.open

            DoubleTapGuard {}
        }
    }
}
