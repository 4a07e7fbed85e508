import QtQuick
import Ui

// Dark on light, for tables and charts, and so that nobody takes it for a game.
Skin {
    readonly property color ground: "#efeaf8"

    accent: "#5b34c9"
    accentEnd: "#5b34c9"
    accentText: "#ffffff"
    buttonRadius: 12
    control: "#e9e3f7"
    danger: "#b3123c"
    edge: "#24301070"
    focus: "#241a45"
    mutedText: "#564c76"
    shadow: 0.12
    surface: "#ffffff"
    surfaceEnd: "#ffffff"
    text: "#241a45"
    veil: "#99241a45"
    well: "#faf8fe"
}
