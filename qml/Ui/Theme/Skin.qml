import QtQuick

// The colours that shared controls borrow from a game. These defaults are the fair's own.
QtObject {
    property color surface: "#2b1257"
    property color surfaceEnd: "#1d0c40"
    property color edge: "#38ffffff"
    property color veil: "#b8060314"
    property color text: "#ffffff"
    property color mutedText: "#d5c4f5"
    property color control: "#22ffffff"
    property color well: "#4d05021a"
    property color accent: "#ffd45e"
    property color accentEnd: "#ff9f43"
    property color accentText: "#3a1400"
    property color danger: "#ffb0b8"
    property color focus: "#ffffff"
    property real edgeWidth: 1
    // How dark a card's shadow is.
    property real shadow: 0.5
    property real buttonRadius: 16
}
