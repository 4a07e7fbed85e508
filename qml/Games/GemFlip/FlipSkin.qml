import QtQuick
import Ui

// The colours of Gem Flip's pages.
Skin {
    accent: "#dd1479"
    accentEnd: "#8338ec"
    accentText: "#ffffff"
    buttonRadius: 14
    control: "#283170"
    edge: "#2ea9b8ff"
    mutedText: "#aeb8ee"
    surface: "#1a2158"
    surfaceEnd: "#11163e"
    well: "#0a0d2b"
}
