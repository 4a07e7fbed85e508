pragma Singleton
import QtQuick
import Ratna.Game

// Whose turn it is.
QtObject {
    property string name
    // Empty for a guest, or a player whom nobody has named.
    property string givenName
    property string avatar
    property SettingsModel settings
}
