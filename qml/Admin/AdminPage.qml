pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Admin
import GameKit
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

// The grown-ups' corner. It fills the window, and exists only while the admin lock is open.
T.Popup {
    id: root

    required property AdminModel admin
    required property GamesModel games
    required property AdminLockModel adminLock
    required property ProfilesModel profiles
    required property bool kiosk
    required property bool addingTime
    // One of `SideBar.sections`, or "child".
    property string section: addingTime ? "time" : admin.shownClass.name ? "week" : "children"
    property string childId
    // With no room beside the page, the side bar takes its place.
    readonly property bool roomy: width >= Metrics.font(760)
    property bool menuOpen: !addingTime
    readonly property int margin: Metrics.px(Metrics.narrow ? 10 : 18)

    function show(next: string): void {
        section = next;
        menuOpen = false;
        banner.clear();
        scroller.contentY = 0;
        if (!roomy || !sideBar.activeFocus)
            (roomy ? closer : menuButton).forceActiveFocus();
    }

    function showChild(profileId: string): void {
        childId = profileId;
        show("child");
    }

    closePolicy: T.Popup.NoAutoClose
    focus: true
    height: parent?.height ?? 0
    modal: true
    parent: T.Overlay.overlay
    popupType: T.Popup.Item
    visible: true
    width: parent?.width ?? 0

    background: Rectangle {
        color: paper.ground
    }
    contentItem: FocusScope {
        Accessible.name: qsTr("Grown-ups' corner")
        Accessible.role: Accessible.Dialog
        focus: true

        Keys.onEscapePressed: root.section === "child" ? root.show("children") : root.adminLock.lock()

        ColumnLayout {
            anchors.fill: parent
            spacing: 0

            RowLayout {
                Layout.bottomMargin: Metrics.px(6)
                Layout.margins: root.margin
                Layout.topMargin: Metrics.px(8)
                spacing: Metrics.px(8)

                IconButton {
                    id: menuButton

                    symbol: "menu"
                    text: qsTr("Menu")
                    visible: !root.roomy

                    onClicked: root.menuOpen = !root.menuOpen
                }

                Heading {
                    size: Metrics.narrow ? 17 : 24
                    text: Metrics.crowded ? "" : qsTr("Grown-ups' corner")
                }

                LanguageButton {
                    fill: paper.control
                }

                IconButton {
                    id: closer

                    focus: true
                    symbol: "close"
                    text: qsTr("Close")

                    onClicked: root.adminLock.lock()
                }
            }

            RowLayout {
                spacing: 0

                SideBar {
                    id: sideBar

                    Layout.fillHeight: true
                    Layout.fillWidth: !root.roomy
                    Layout.preferredWidth: Metrics.font(226)
                    current: root.section === "child" ? "children" : root.section
                    groups: root.profiles.groups
                    kiosk: root.kiosk
                    margin: root.margin
                    shownClass: root.admin.shownClass
                    visible: root.roomy || root.menuOpen

                    onChosen: section => root.show(section)
                    onClassChosen: if (root.section === "child")
                        root.show("children")
                    onKioskClosed: root.admin.leaveKiosk()
                    onSyncRequested: stickSync.sync()
                }

                ColumnLayout {
                    spacing: Metrics.px(6)
                    visible: root.roomy || !root.menuOpen

                    Notice {
                        id: banner

                        Layout.leftMargin: page.x
                        Layout.rightMargin: root.margin

                        onShown: root.menuOpen = false
                    }

                    ScrollArea {
                        id: scroller

                        Layout.fillHeight: true
                        Layout.fillWidth: true
                        contentHeight: page.height + root.margin

                        Loader {
                            id: page

                            sourceComponent: sections[root.section]
                            width: parent.width - x - root.margin
                            x: root.roomy ? Metrics.px(4) : root.margin
                            y: Metrics.px(4)
                        }
                    }
                }
            }
        }

        ProgressMeter {
            fraction: root.admin.reports.job.progress
            glides: false
            height: Metrics.px(4)
            objectName: "working"
            visible: root.admin.reports.job.busy
            width: parent.width
        }

        TapGuard {
            Component.onCompleted: raise()
        }

        Sections {
            id: sections

            admin: root.admin
            adminLock: root.adminLock
            childId: root.childId
            files: filePicker
            games: root.games
            kiosk: root.kiosk
            profiles: root.profiles
            stick: stickSync
            waiting: jobDialog

            onChildWanted: profileId => root.showChild(profileId)
            onSectionWanted: section => root.show(section)
        }

        FilePicker {
            id: filePicker

            folderSet: root.admin.policy.exportFolder !== ""
            kiosk: root.kiosk
            limitMegabytes: root.admin.backups.limitMegabytes
            model: root.admin.files
            notice: banner
            playerLimit: root.profiles.limit

            onBrowsing: root.adminLock.keepOpen()
        }

        StickSync {
            id: stickSync

            files: filePicker
            model: root.admin.sync
            named: root.admin.policy.computerName !== ""
            waiting: jobDialog
        }

        JobDialog {
            id: jobDialog

            job: root.admin.job
        }
    }

    Component.onCompleted: {
        Theme.cover = paper;
        Host.leave();
        if (admin.backups.cutShort)
            filePicker.tellFailed(qsTr("The merge of %1 was cut short, so reports lack some results. Merge it again.").arg(admin.backups.cutShort));
    }
    Component.onDestruction: {
        Theme.cover = null;
        admin?.job.stop();
        admin?.classList.clear();
    }

    PaperSkin {
        id: paper
    }

    Connections {
        function onFailed(problem: int): void {
            filePicker.explain(problem);
        }

        function onProgressed(): void {
            root.adminLock.keepOpen();
        }

        target: root.admin.job
    }
}
