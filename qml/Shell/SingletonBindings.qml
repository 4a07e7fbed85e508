import QtQuick
import GameKit
import Ratna.Game
import Ratna.Shell
import Ui

// Feeds the singletons of Ui and GameKit, which is how every page learns of the window and the player.
Item {
    id: root

    required property ActivityModel activity
    required property list<string> emoji
    required property GraphicsModel graphics
    required property SettingsModel settings
    required property SoundModel sound
    required property NarratorModel narrator
    required property TutorialModel tutorial
    required property bool locked
    required property bool atWork
    required property PlayerInfo profile
    required property list<string> outfit
    required property Skin skin
    required property bool hidden
    required property bool paused

    Component.onCompleted: {
        EmojiPictures.drawn = emoji;
        Player.settings = settings;
        Audio.sound = sound;
        Speech.automatic = Qt.binding(() => root.narrator.automatic);
        Speech.hushed = Qt.binding(() => root.narrator.hushed);
        Speech.waiting = Qt.binding(() => root.narrator.waiting);
        Speech.source = Qt.binding(() => root.narrator.source);
        Speech.words = Qt.binding(() => root.narrator.words);
        Tutorial.model = tutorial;
        Navigation.locked = locked;
        Navigation.atWork = Qt.binding(() => root.atWork);
        Metrics.windowWidth = Qt.binding(() => root.Window.width);
        Metrics.windowHeight = Qt.binding(() => root.Window.height);
        PaintScheduler.window = root.Window.window;
        Graphics.accelerated = graphics.accelerated;
        Graphics.canBeRich = graphics.richLighting;
        Graphics.capable = Qt.binding(() => root.GraphicsInfo.api !== GraphicsInfo.Software);
        Graphics.marks = Qt.binding(() => root.settings.marks);
        Graphics.flat = Qt.binding(() => !Graphics.capable || root.graphics.failsAt3d || root.settings.flatBoard);
        Graphics.rich = Qt.binding(() => Graphics.canBeRich && root.settings.richLighting);
        Metrics.textScale = Qt.binding(() => root.settings.textPercent / 100);
        Motion.reduced = Qt.binding(() => root.settings.reducedMotion);
        Motion.resting = Qt.binding(() => root.activity.resting || root.hidden);
        Motion.underDialog = Qt.binding(() => root.paused);
        Host.outfit = Qt.binding(() => root.outfit);
        Player.avatar = Qt.binding(() => root.profile.emoji);
        Player.givenName = Qt.binding(() => root.profile.name);
        Player.name = Qt.binding(() => Avatars.displayName(root.profile));
        InputState.doubleTap = Qt.binding(() => root.activity.doubleTap);
        InputState.usingKeyboard = Qt.binding(() => root.activity.usingKeyboard);
        Theme.skin = Qt.binding(() => Theme.cover ?? root.skin);
    }

    Connections {
        function onAdd(lines: list<string>, language: string, source: int, asked: bool): void {
            root.narrator.add(lines, language, source, asked);
        }

        function onAddName(name: string, source: int): void {
            root.narrator.addName(name, Qt.uiLanguage, source);
        }

        function onDrop(source: int): void {
            root.narrator.drop(source);
        }

        function onHush(): void {
            root.narrator.hush();
        }

        function onStop(): void {
            root.narrator.stop();
        }

        function onWordsChanged(): void {
            root.sound.lowerMusic(Speech.words !== "");
        }

        target: Speech
    }

    Connections {
        function onJudged3d(drew: bool): void {
            root.graphics.note3d(drew);
        }

        function onRetry3d(): void {
            root.graphics.retry3d();
        }

        target: Graphics
    }
}
