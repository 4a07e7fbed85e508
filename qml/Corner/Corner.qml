pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Corner
import Ratna.Shell
import Shell

// The grown-ups' corner. It exists only while the gate is open.
Dialog {
    id: root

    required property BackupsModel backups
    required property ClassroomModel classroom
    required property CornerModel corner
    required property GamesModel games
    required property GateModel gate
    required property ProfilesModel profiles
    required property bool kiosk

    closable: true
    preferredWidth: 760
    title: qsTr("Grown-ups' corner")
    visible: true

    Component.onDestruction: backups?.stop()
    onDismissed: gate.lock()

    GridLayout {
        columnSpacing: Metrics.px(8)
        columns: root.width < Metrics.font(600) ? 1 : 2
        rowSpacing: Metrics.px(8)
        uniformCellWidths: true

        Door {
            detail: qsTr("Rename, reset or delete")
            emoji: "🐯"
            text: qsTr("Players")

            ProfilesDialog {
                editable: true
                managing: true
                profiles: root.profiles

                onDeleteConfirmed: profileId => root.corner.deletePlayer(profileId)
                onResetConfirmed: profileId => root.corner.resetPlayer(profileId)
            }
        }

        Door {
            detail: qsTr("Which show, levels, shop, hints and timers")
            emoji: "🧩"
            text: qsTr("Games")

            GameRules {
                catalog: root.games.catalog
                corner: root.corner
            }
        }

        Door {
            detail: qsTr("Paste a list of names, or delete a class")
            emoji: "🏫"
            text: qsTr("Classes")

            Classes {
                classroom: root.classroom
                profiles: root.profiles
            }
        }

        Door {
            detail: qsTr("Who needs help with what")
            emoji: "📊"
            text: qsTr("Report")

            Report {
                classroom: root.classroom
                files: filePicker
                profiles: root.profiles
            }
        }

        Door {
            detail: qsTr("Move progress between computers")
            emoji: "💾"
            text: qsTr("Back up and merge")

            Backups {
                backups: root.backups
                files: filePicker
                profiles: root.profiles
            }
        }

        Door {
            detail: qsTr("PIN, idle time, volume and the kiosk")
            emoji: "🔒"
            text: qsTr("This computer")

            Computer {
                classroom: root.classroom
                corner: root.corner
                gate: root.gate
                kiosk: root.kiosk
            }
        }
    }

    Button {
        Layout.fillWidth: true
        ink: Theme.skin.danger
        text: qsTr("Close the kiosk")
        visible: root.kiosk

        onClicked: root.corner.leaveKiosk()
    }

    Files {
        id: filePicker

        classroom: root.classroom
        folderSet: root.corner.policy.export_folder !== ""
        kiosk: root.kiosk
        limitMegabytes: root.backups.limitMegabytes
        playerLimit: root.profiles.limit

        onBrowsing: root.gate.keepOpen()
    }

    Connections {
        function onProgressed(): void {
            root.gate.keepOpen();
        }

        target: root.backups
    }

    component Door: Signpost {
        default property alias dialog: room.dialog

        Layout.fillHeight: true
        Layout.preferredWidth: 1

        data: LazyDialog {
            id: room
        }

        onClicked: {
            // Made afresh, so that it shows what other rooms have changed.
            room.active = false;
            room.open();
        }
    }
}
