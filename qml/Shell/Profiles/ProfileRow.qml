import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

FocusScope {
    id: row

    required property PlayerInfo profile
    property bool current: false
    property bool editable: false
    // For a grid of faces: the name may take two lines, and only the roll number goes with it.
    property bool brief: false
    readonly property string name: Avatars.displayName(profile)
    readonly property string roll: profile.roll ? qsTr("Roll no. %1").arg(profile.roll) : ""
    readonly property string fullName: Avatars.fullName(profile)
    readonly property string lastPlayed: {
        if (brief)
            return "";
        if (profile.daysAway < 0)
            return qsTr("New player");
        if (profile.daysAway === 0)
            return qsTr("Played today");
        return qsTr("Played %1").arg(Formats.daysAgo(profile.daysAway, Qt.uiLanguage));
    }

    signal chosen
    signal editRequested

    implicitHeight: line.implicitHeight

    RowLayout {
        id: line

        anchors.fill: parent
        anchors.margins: row.brief ? Metrics.px(4) : 0
        spacing: Metrics.px(8)

        Button {
            Accessible.checkable: true
            Accessible.checked: row.current
            Accessible.description: row.lastPlayed
            Accessible.role: Accessible.RadioButton
            Layout.fillHeight: true
            Layout.fillWidth: true
            fill: row.brief ? Theme.fair.surface : row.current ? Qt.alpha(Theme.skin.accent, 0.2) : Theme.skin.control
            focus: true
            horizontalPadding: Metrics.px(8)
            text: row.fullName
            verticalPadding: row.brief ? 0 : Metrics.px(6)

            contentItem: RowLayout {
                spacing: Metrics.px(8)

                Emoji {
                    size: Metrics.px(34)
                    text: Avatars.emoji(row.profile.avatar)
                }

                ColumnLayout {
                    spacing: Metrics.px(2)

                    Line {
                        Layout.maximumHeight: row.brief ? Metrics.font(50) : Number.POSITIVE_INFINITY
                        color: Theme.skin.text
                        fontSizeMode: row.brief ? Text.Fit : Text.FixedSize
                        minimumPixelSize: Metrics.font(10)
                        size: 18
                        text: row.name
                        weight: Font.Bold
                    }

                    Line {
                        size: 13
                        text: (row.brief ? [row.roll] : [row.profile.group, row.roll, row.lastPlayed]).filter(Boolean).join(" · ")
                        visible: text !== ""
                    }
                }

                Icon {
                    name: "check"
                    visible: row.current
                }
            }

            onClicked: row.chosen()
        }

        IconButton {
            symbol: "edit"
            text: qsTr("Edit %1").arg(row.fullName)
            visible: row.editable

            onClicked: row.editRequested()
        }
    }

    component Line: Note {
        Accessible.ignored: true
    }
}
