import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Shell

FocusScope {
    id: row

    required property var profile
    required property bool current
    required property bool editable
    readonly property string name: Avatars.displayName(profile)
    readonly property string roll: profile.roll ? qsTr("Roll no. %1").arg(profile.roll) : ""
    readonly property string fullName: roll ? `${name}, ${roll}` : name
    readonly property string lastPlayed: {
        if (profile.daysAway < 0)
            return qsTr("New player");
        if (profile.daysAway === 0)
            return qsTr("Played today");
        return qsTr("Played %1").arg(Formats.daysAgo(profile.daysAway, Qt.uiLanguage));
    }

    signal chosen
    signal editRequested

    RowLayout {
        anchors.fill: parent
        anchors.margins: Metrics.px(4)
        spacing: Metrics.px(8)

        Button {
            Accessible.checkable: true
            Accessible.checked: row.current
            Accessible.description: row.lastPlayed
            Accessible.role: Accessible.RadioButton
            Layout.fillHeight: true
            Layout.fillWidth: true
            fill: row.current ? Qt.alpha(Theme.skin.accent, 0.2) : Theme.skin.control
            horizontalPadding: Metrics.px(10)
            text: row.fullName

            contentItem: RowLayout {
                spacing: Metrics.px(10)

                Emoji {
                    size: Metrics.px(32)
                    text: Avatars.emoji(row.profile.avatar)
                }

                ColumnLayout {
                    spacing: 0

                    Line {
                        size: 18
                        text: row.name
                        weight: Font.Bold
                    }

                    Line {
                        color: Theme.skin.mutedText
                        size: 13
                        text: row.roll ? `${row.roll} · ${row.lastPlayed}` : row.lastPlayed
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

    component Line: Label {
        Accessible.ignored: true
        Layout.fillWidth: true
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignLeft
        wrapMode: Text.NoWrap
    }
}
