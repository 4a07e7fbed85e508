import QtQuick
import Common
import Ratna.Game
import Ratna.Shell

// Feeds Common's singletons, which is how every page learns of the window and the player.
Item {
    id: root

    required property bool accelerated
    required property ActivityModel activity
    required property SettingsModel settings
    required property SoundModel sound
    required property VoiceModel voice
    required property bool locked
    required property var profile
    required property Skin skin
    required property bool hidden
    required property bool paused

    Component.onCompleted: {
        Player.settings = settings;
        Player.sound = sound;
        Player.voice = voice;
        Player.locked = locked;
        Metrics.windowWidth = Qt.binding(() => root.Window.width);
        Metrics.windowHeight = Qt.binding(() => root.Window.height);
        Easel.window = root.Window.window;
        Graphics.accelerated = accelerated;
        Graphics.capable = Qt.binding(() => root.GraphicsInfo.api !== GraphicsInfo.Software);
        Motion.resting = Qt.binding(() => root.activity.resting || root.hidden);
        Motion.underDialog = Qt.binding(() => root.paused);
        Player.avatar = Qt.binding(() => Avatars.emoji(root.profile.avatar));
        Player.name = Qt.binding(() => Avatars.displayName(root.profile));
        Player.usingKeyboard = Qt.binding(() => root.activity.usingKeyboard);
        Theme.skin = Qt.binding(() => root.skin);
    }
}
