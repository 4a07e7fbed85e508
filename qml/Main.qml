pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import GameKit
import Ratna.Fair
import Ratna.Game
import Ratna.Shell
import Shell
import Ui

T.ApplicationWindow {
    id: window

    required property ActivityModel activity
    required property LazyModel album
    required property list<string> emoji
    required property FairModel fair
    required property GamesModel games
    required property GraphicsModel graphics
    required property AdminLockModel adminLock
    required property PlayingTimeModel playingTime
    required property ProfilesModel profiles
    required property PuzzlesModel puzzles
    required property LazyModel together
    required property SavesModel saves
    required property SettingsModel settings
    required property SoundModel sound
    required property VisitModel visit
    required property WorkModel work
    required property NarratorModel narrator
    required property TutorialModel tutorial

    readonly property bool fullScreen: visibility === Window.FullScreen
    readonly property bool hidden: visibility === Window.Hidden || visibility === Window.Minimized
    readonly property bool paused: hidden || T.Overlay.overlay.visible
    // It grows whenever a dialog opens, even over another.
    readonly property int layers: T.Overlay.overlay.children.length
    property int layersBefore: 0
    readonly property bool covered: adminLock.needsPin || playingTime.phase === TimePhase.GOODBYE || visit.phase === VisitPhase.INVITING || visit.phase === VisitPhase.CHOOSING
    readonly property bool shared: visit.kiosk || visit.asksWho
    readonly property string music: stage.page?.music ?? ""

    function toggleFullScreen(): void {
        if (fullScreen)
            showNormal();
        else
            showFullScreen();
    }

    // Dialogs and covers are loaded by address, so that a plain start compiles none of them.
    function loadDialogs(): void {
        if (!dialogs.item)
            dialogs.setSource("Shell/ShellDialogs.qml", {
                album,
                games,
                adminLock,
                playingTime,
                profiles,
                puzzles,
                together,
                saves,
                visit,
                guide: Qt.binding(() => stage.page?.guide ?? null),
                fullScreen: Qt.binding(() => fullScreen)
            });
    }

    function loadCovers(): void {
        if (shared && !covers.item)
            covers.setSource("Shell/Kiosk/KioskScreens.qml", {
                activity,
                games,
                adminLock,
                profiles,
                visit
            });
    }

    color: "#12082e"
    title: qsTr("Ratna Mela")

    onHiddenChanged: {
        sound.setHidden(hidden);
        playingTime.setHidden(hidden);
        if (hidden)
            narrator.stop();
    }
    onLayersChanged: {
        if (layers > layersBefore)
            activity.cancelPresses();
        layersBefore = layers;
    }
    onMusicChanged: sound.loop(music)
    onPausedChanged: {
        if (!paused)
            fair.dismissNews();
        Qt.callLater(() => activity.watch(window));
    }
    onSharedChanged: if (visible)
        loadCovers()
    onVisibleChanged: if (visible)
        loadCovers()

    SingletonBindings {
        activity: window.activity
        atWork: window.work.active
        emoji: window.emoji
        graphics: window.graphics
        hidden: window.hidden
        locked: window.games.locked
        outfit: window.fair.outfit
        paused: window.paused
        profile: window.profiles.current
        settings: window.settings
        skin: stage.page?.skin ?? Theme.fair
        sound: window.sound
        narrator: window.narrator
        tutorial: window.tutorial
    }

    NotSavingBanner {
        id: strip

        obstacle: window.saves.obstacle
        width: parent.width
    }

    Loader {
        id: nameStrip

        active: window.profiles.current.group !== "" && window.games.current !== null
        height: active ? Metrics.px(26) : 0
        width: parent.width
        y: strip.visible ? strip.height : 0

        sourceComponent: NameStrip {
            work: window.work
        }
    }

    PageHost {
        id: stage

        activity: window.activity
        anchors.fill: parent
        anchors.topMargin: nameStrip.y + nameStrip.height
        fair: window.fair
        focus: true
        games: window.games
        paused: window.paused
        // Only then are the size and the player known, so the first page is laid out once.
        ready: window.visible && !window.covered
        visible: !window.covered
        work: window.work

        hub: Hub {
            fair: window.fair
            games: window.games
            lastGame: stage.lastGame
            welcomes: !stage.returning
        }
    }

    Loader {
        id: covers
    }

    Loader {
        id: dialogs
    }

    Loader {
        readonly property bool wanted: window.visible && window.playingTime.phase !== TimePhase.FREE

        onWantedChanged: if (status === Loader.Null)
            setSource("Shell/PlayingTime/TimeScreens.qml", {
                games: window.games,
                playingTime: window.playingTime,
                profiles: window.profiles
            })
    }

    // Beside the overlay, which counts as a dialog whenever it holds anything.
    Loader {
        readonly property bool wanted: Host.about

        asynchronous: true
        parent: window.T.Overlay.overlay.parent
        visible: status === Loader.Ready && !window.covered
        z: window.T.Overlay.overlay.z + 1

        // The window may close while this still loads.
        Component.onDestruction: source = ""
        onWantedChanged: if (status === Loader.Null)
            setSource("GameKit/Host/HostLayer.qml", {
                page: Qt.binding(() => stage.page)
            })
    }

    // Beside a win's card, where it covers nothing that can be played.
    Loader {
        readonly property bool due: window.paused && window.fair.news > 0 && !window.games.locked && !window.games.together

        anchors.margins: Metrics.px(6)
        anchors.right: parent.right
        anchors.top: parent.top
        parent: window.T.Overlay.overlay.parent
        z: window.T.Overlay.overlay.z + 1

        onDueChanged: due ? setSource("Shell/Fair/TicketNews.qml", {
            fair: window.fair
        }) : setSource("")
    }

    Timer {
        interval: 1
        running: window.saves.faultyFile !== null && !window.paused

        onTriggered: Navigation.open(Navigation.SaveFault)
    }

    Connections {
        function onDialogsNeeded(): void {
            window.loadDialogs();
        }

        function onFairRequested(): void {
            stage.atFair = true;
        }

        function onFullScreenToggled(): void {
            window.toggleFullScreen();
        }

        function onHomeRequested(): void {
            stage.goHome();
        }

        target: Navigation
    }

    Connections {
        function onEnded(): void {
            dialogs.source = "";
            window.narrator.stop();
            Host.leave();
            stage.startAfresh();
        }

        target: window.visit
    }

    Connections {
        function onEnded(): void {
            dialogs.source = "";
            window.narrator.stop();
            Host.leave();
        }

        target: window.playingTime
    }

    Shortcut {
        enabled: Boolean(stage.page?.guide)
        sequence: "F1"

        onActivated: Navigation.open(Navigation.Help)
    }

    Shortcut {
        context: Qt.ApplicationShortcut
        enabled: !window.visit.kiosk
        sequence: "F11"

        onActivated: window.toggleFullScreen()
    }

    Shortcut {
        id: quit

        context: Qt.ApplicationShortcut
        enabled: !window.visit.kiosk
        sequence: "Ctrl+Q"

        onActivated: window.close()
    }

    Connections {
        function onLatinKeyPressed(sequence: string): void {
            if (sequence === quit.portableText)
                window.close();
        }

        enabled: quit.enabled
        target: window.activity
    }
}
