pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

// It exists only while the admin lock is open.
Dialog {
    id: root

    required property AdminModel admin
    required property GamesModel games
    required property AdminLockModel adminLock
    required property ProfilesModel profiles
    required property bool kiosk

    closable: true
    preferredWidth: 760
    title: qsTr("Grown-ups' corner")
    visible: true

    Component.onDestruction: admin?.backups.stop()
    onDismissed: adminLock.lock()

    ErrorLabel {
        text: root.admin.backups.cutShort ? qsTr("The merge of %1 was cut short, so reports lack some results. Merge it again.").arg(root.admin.backups.cutShort) : ""
    }

    GridLayout {
        columnSpacing: Metrics.px(8)
        columns: root.width < Metrics.font(600) ? 1 : 2
        rowSpacing: Metrics.px(8)
        uniformCellWidths: true

        DialogTile {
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

        DialogTile {
            detail: qsTr("Which games are shown; levels, shop, hints and timers")
            emoji: "🧩"
            text: qsTr("Games")

            GameSettings {
                catalog: root.games.catalog
                policy: root.admin.policy
            }
        }

        DialogTile {
            detail: qsTr("Paste a list of names, or delete a class")
            emoji: "🏫"
            text: qsTr("Classes")

            Classes {
                classList: root.admin.classList
                classroom: root.admin.classroom
                profiles: root.profiles
            }
        }

        DialogTile {
            detail: qsTr("Who needs help with what")
            emoji: "📊"
            text: qsTr("Report")

            Report {
                reports: root.admin.reports
                files: filePicker
                profiles: root.profiles
            }
        }

        DialogTile {
            detail: qsTr("Move progress between computers")
            emoji: "💾"
            text: qsTr("Back up and merge")

            BackupsDialog {
                backups: root.admin.backups
                files: filePicker
                profiles: root.profiles
            }
        }

        DialogTile {
            detail: qsTr("PIN, idle time, volume and the kiosk")
            emoji: "🔒"
            text: qsTr("This computer")

            ComputerSettings {
                classroom: root.admin.classroom
                policy: root.admin.policy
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

        classroom: root.admin.classroom
        folderSet: root.admin.policy.exportFolder !== ""
        kiosk: root.kiosk
        limitMegabytes: root.admin.backups.limitMegabytes
        playerLimit: root.profiles.limit

        onBrowsing: root.adminLock.keepOpen()
    }

    Connections {
        function onProgressed(): void {
            root.adminLock.keepOpen();
        }

        target: root.admin.backups
    }

    component DialogTile: MenuTile {
        default property alias dialog: lazyDialog.dialog

        Layout.fillHeight: true
        Layout.preferredWidth: 1

        data: LazyDialog {
            id: lazyDialog
        }

        onClicked: {
            // Made afresh, so that it shows what other dialogs have changed.
            lazyDialog.active = false;
            lazyDialog.open();
        }
    }
}
