pragma Singleton

import QtQuick
import Ui

// The five themes and the jewels' colours.
QtObject {
    readonly property var all: ({
            garden: {
                name: qsTr("Color Garden"),
                emoji: "🌷",
                scenery: ["🌷", "🌼", "🦋"],
                top: "#ffe3ee",
                bottom: "#d9f8e4"
            },
            workshop: {
                name: qsTr("Shape Workshop"),
                emoji: "🧩",
                scenery: ["🧩", "📐", "✏️"],
                top: "#dcecff",
                bottom: "#ece0ff"
            },
            safari: {
                name: qsTr("Size Safari"),
                emoji: "🦒",
                scenery: ["🦒", "🐘", "🌴"],
                top: "#fff3c9",
                bottom: "#ffdcc2"
            },
            harbor: {
                name: qsTr("Rainbow Harbor"),
                emoji: "⛵",
                scenery: ["⛵", "🌈", "🐬"],
                top: "#cff6fb",
                bottom: "#fbdcf6"
            },
            cove: {
                name: qsTr("Crystal Cove"),
                emoji: "🌙",
                scenery: ["🌙", "💎", "🐚"],
                top: "#101a4a",
                middle: "#0d4560",
                bottom: "#381a66",
                dark: true
            }
        })
    // The sky and the tune that each strand of the path borrows.
    readonly property var ofStrands: ({
            world: "harbor",
            numbers: "safari",
            hindi: "garden",
            english: "workshop"
        })
    readonly property var jewels: ({
            red: "#f5566c",
            blue: "#5b7cf7",
            yellow: "#ffc531",
            grey: "#a3a7b3"
        })
    // For a box's picture, where colour must give nothing away.
    readonly property color sample: "#b9a6e8"

    readonly property Skin day: Skin {
        accent: "#5566e8"
        accentEnd: "#c23a9c"
        accentText: "#ffffff"
        buttonRadius: 30
        control: "#ece8ff"
        danger: "#b3123c"
        edge: "#ffffff"
        edgeWidth: 4
        focus: "#26305c"
        mutedText: "#545c8a"
        shadow: 0.16
        surface: "#fffdf8"
        surfaceEnd: "#fff8f1"
        text: "#26305c"
        veil: "#8026305c"
        well: "#ffffff"
    }
    readonly property Skin night: Skin {
        accent: "#5566e8"
        accentEnd: "#c23a9c"
        accentText: "#ffffff"
        buttonRadius: 30
        control: "#33407f"
        edge: "#4dbfe9ff"
        edgeWidth: 2
        mutedText: "#c9d6ff"
        surface: "#1b2a63"
        surfaceEnd: "#201c56"
    }
}
