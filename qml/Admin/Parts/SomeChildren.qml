pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

// Asks for any number of a class's children.
Dialog {
    id: dialog

    required property ProfilesModel profiles
    required property string group
    required property string action
    property list<string> chosen
    readonly property int columns: Math.max(1, Math.floor((width - Metrics.px(44)) / Metrics.font(190)))

    signal accepted

    closable: true
    preferredWidth: 860
    spacing: Metrics.px(6)

    onAboutToShow: {
        members.showClass(profiles, group, "");
        chosen = [];
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            size: 15
            text: dialog.chosen.length < members.count ? qsTr("Choose all") : qsTr("Choose none")

            onClicked: dialog.chosen = dialog.chosen.length < members.count ? members.ids() : []

            DoubleTapGuard {}
        }

        Button {
            Layout.fillWidth: true
            enabled: dialog.chosen.length > 0
            primary: true
            size: 15
            text: dialog.action

            onClicked: {
                dialog.close();
                dialog.accepted();
            }
        }
    }

    GridLayout {
        columnSpacing: Metrics.px(4)
        columns: dialog.columns
        rowSpacing: columnSpacing
        uniformCellWidths: true

        Repeater {
            model: PlayerListModel {
                id: members
            }

            Button {
                id: choice

                required property PlayerInfo record

                Accessible.checkable: true
                Accessible.checked: primary
                Accessible.role: Accessible.CheckBox
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                horizontalPadding: Metrics.px(8)
                primary: dialog.chosen.includes(record.id)
                text: Avatars.fullName(record)

                contentItem: RowLayout {
                    Emoji {
                        size: Metrics.px(22)
                        text: choice.record.emoji
                    }

                    Note {
                        Accessible.ignored: true
                        color: choice.ink
                        text: (choice.primary ? "✓ " : "") + Avatars.displayName(choice.record) + (choice.record.roll ? ` (${choice.record.roll})` : "")
                    }
                }

                onClicked: dialog.chosen = primary ? dialog.chosen.filter(other => other !== record.id) : [...dialog.chosen, record.id]

                DoubleTapGuard {}
            }
        }
    }
}
