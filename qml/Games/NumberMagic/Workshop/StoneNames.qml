pragma Singleton
import QtQuick
import Ratna.NumberMagic

// What a level of the workshop is called.
QtObject {
    function of(stone: Stone): string {
        return stone.title ? qsTranslate("NumberMagic", stone.title) : qsTr("Challenge %1").arg(stone.number);
    }
}
