pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Common
import Ratna.Game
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
    required property SoundModel sound

    readonly property bool fullScreen: visibility === Window.FullScreen
    readonly property bool hidden: visibility === Window.Hidden || visibility === Window.Minimized
    readonly property bool paused: hidden || T.Overlay.overlay.visible
    readonly property string music: stage.page?.music ?? ""

    function toggleFullScreen(): void {
        if (fullScreen)
            showNormal();
        else
            showFullScreen();
    }

    color: "#12082e"
    title: qsTr("Ratna Mela")

    onHiddenChanged: sound.setHidden(hidden)
    onMusicChanged: sound.loop(music)
    // Only now are the size and the player known, so the first page is laid out once.
    onVisibleChanged: if (visible && !stage.page)
        stage.showCurrent()

    Surroundings {
        accelerated: window.accelerated
        activity: window.activity
        hidden: window.hidden
        paused: window.paused
        profile: window.profiles.current
        settings: window.settings
        skin: stage.page?.skin ?? Theme.fair
        sound: window.sound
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
        }
    }

    LazyDialog {
        id: settingsDialog

        SettingsDialog {
            fullScreen: window.fullScreen
            gameOpen: window.games.currentId !== ""
            kiosk: window.kiosk

            onAboutRequested: aboutDialog.open()
            onFullScreenToggled: window.toggleFullScreen()
            onGameResetRequested: window.games.resetCurrent()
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

        function onProfilesRequested(): void {
            profilesDialog.open();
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
