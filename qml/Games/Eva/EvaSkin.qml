import QtQuick
import Ui

// The colours of EVA's pages.
Skin {
    accent: "#d61c85"
    accentEnd: "#8a3ffc"
    accentText: "#ffffff"
    // Opaque, since the scenes behind the buttons are busy.
    control: "#3b3180"
    edge: "#4dc9bfff"
    mutedText: "#cfc6ff"
    surface: "#d9261560"
    surfaceEnd: "#e6120b38"
    veil: "#66060314"
}
