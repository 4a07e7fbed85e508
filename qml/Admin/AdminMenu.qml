pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

// The grown-ups' corner. It exists only while it is unlocked.
Dialog {
    id: root

    required property BackupsModel backups
    required property ClassroomModel classroom
    required property AdminModel admin
    required property GamesModel games
    required property AdminLockModel adminLock
    required property ProfilesModel profiles
    required property bool kiosk

    closable: true
    preferredWidth: 760
    title: qsTr("Grown-ups' corner")
    visible: true

    Component.onDestruction: backups?.stop()
    onDismissed: adminLock.lock()

    ErrorLabel {
        text: root.backups.cutShort ? qsTr("The merge of %1 was cut short, so reports lack some results. Merge it again.").arg(root.backups.cutShort) : ""
    }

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

                onDeleteConfirmed: profileId => root.admin.deletePlayer(profileId)
                onResetConfirmed: profileId => root.admin.resetPlayer(profileId)
            }
        }

        Door {
            detail: qsTr("Which show, levels, shop, hints and timers")
            emoji: "🧩"
            text: qsTr("Games")

            GameSettings {
                catalog: root.games.catalog
                admin: root.admin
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

            BackupsDialog {
                backups: root.backups
                files: filePicker
                profiles: root.profiles
            }
        }

        Door {
            detail: qsTr("PIN, idle time, volume and the kiosk")
            emoji: "🔒"
            text: qsTr("This computer")

            ComputerSettings {
                classroom: root.classroom
                admin: root.admin
                adminLock: root.adminLock
                kiosk: root.kiosk
            }
        }
    }

    Button {
        Layout.fillWidth: true
        ink: Theme.skin.danger
        text: qsTr("Close the kiosk")
        visible: root.kiosk

        onClicked: root.admin.leaveKiosk()
    }

    FilePicker {
        id: filePicker

        classroom: root.classroom
        folderSet: root.admin.policy.export_folder !== ""
        kiosk: root.kiosk
        limitMegabytes: root.backups.limitMegabytes
        playerLimit: root.profiles.limit

        onBrowsing: root.adminLock.keepOpen()
    }

    Connections {
        function onProgressed(): void {
            root.adminLock.keepOpen();
        }

        target: root.backups
    }

    component Door: MenuTile {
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
