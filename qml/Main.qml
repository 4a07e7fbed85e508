pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Common
import Ratna.Shell
import Shell

T.ApplicationWindow {
    id: window

    required property bool accelerated
    required property ActivityModel activity
    required property GamesModel games
    required property bool kiosk
    required property ProfilesModel profiles
    required property SavesModel saves
    required property SettingsModel settings

    readonly property bool fullScreen: visibility === Window.FullScreen
    readonly property bool paused: T.Overlay.overlay.visible || visibility === Window.Hidden || visibility === Window.Minimized

    function toggleFullScreen(): void {
        if (fullScreen)
            showNormal();
        else
            showFullScreen();
    }

    color: "#12082e"
    title: qsTr("Ratna Mela")

    // Only now are the size and the player known, so the first page is laid out once.
    onVisibleChanged: if (visible && !stage.page)
        stage.showCurrent()

    Surroundings {
        accelerated: window.accelerated
        activity: window.activity
        paused: window.paused
        profile: window.profiles.current
        settings: window.settings
        skin: stage.page?.skin ?? Theme.fair
    }

    NotSavingStrip {
        id: strip

        obstacle: window.saves.obstacle
        width: parent.width
    }

    Stage {
        id: stage

        anchors.fill: parent
        anchors.topMargin: strip.visible ? strip.height : 0
        focus: true
        games: window.games
        paused: window.paused

        hub: Hub {
            games: window.games
            lastGame: stage.lastGame
            settings: window.settings

            onProfilesRequested: profilesDialog.open()
        }
    }

    LazyDialog {
        id: settingsDialog

        SettingsDialog {
            fullScreen: window.fullScreen
            kiosk: window.kiosk
            settings: window.settings

            onAboutRequested: aboutDialog.open()
            onFullScreenToggled: window.toggleFullScreen()
            onProfilesRequested: profilesDialog.open()
        }
    }

    LazyDialog {
        id: profilesDialog

        ProfilesDialog {
            editable: !window.kiosk
            profiles: window.profiles
        }
    }

    LazyDialog {
        id: aboutDialog

        AboutDialog {
            saveFolder: window.saves.folder
        }
    }

    LazyDialog {
        due: window.saves.fault !== "" && !window.paused

        SaveFaultDialog {
            saves: window.saves
        }
    }

    Connections {
        function onHomeRequested(): void {
            window.games.leave();
        }

        function onSettingsRequested(): void {
            settingsDialog.open();
        }

        target: Player
    }

    Shortcut {
        autoRepeat: false
        context: Qt.ApplicationShortcut
        enabled: !window.kiosk
        sequence: "F11"

        onActivated: window.toggleFullScreen()
    }

    Shortcut {
        context: Qt.ApplicationShortcut
        enabled: !window.kiosk
        sequence: "Ctrl+Q"

        onActivated: window.close()
    }
}
