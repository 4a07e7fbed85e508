pragma Singleton
import QtQuick
import Ratna.Game

QtObject {
    property SoundModel sound
}
