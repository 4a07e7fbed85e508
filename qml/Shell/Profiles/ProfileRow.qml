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
    readonly property string name: Avatars.displayName(profile)
    readonly property string roll: profile.roll ? qsTr("Roll no. %1").arg(profile.roll) : ""
    readonly property string fullName: Avatars.fullName(profile)
    readonly property string lastPlayed: {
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
        spacing: Metrics.px(8)

        Button {
            Accessible.checkable: true
            Accessible.checked: row.current
            Accessible.description: row.lastPlayed
            Accessible.role: Accessible.RadioButton
            Layout.fillHeight: true
            Layout.fillWidth: true
            fill: row.current ? Qt.alpha(Theme.skin.accent, 0.2) : Theme.skin.control
            focus: true
            horizontalPadding: Metrics.px(8)
            text: row.fullName
            verticalPadding: Metrics.px(6)

            contentItem: RowLayout {
                spacing: Metrics.px(8)

                Emoji {
                    size: Metrics.px(34)
                    text: row.profile.emoji
                }

                ColumnLayout {
                    spacing: Metrics.px(2)

                    Line {
                        color: Theme.skin.text
                        size: 18
                        text: row.name
                        weight: Font.Bold
                    }

                    Line {
                        size: 13
                        text: [row.profile.group, row.roll, row.lastPlayed].filter(Boolean).join(" · ")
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
