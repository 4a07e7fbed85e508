pragma Singleton

import QtQuick

// The chapters, the levels' names, and what EVA says.
QtObject {
    readonly property var chapters: [
        {
            emoji: "🌸",
            name: qsTr("The Lost Garden"),
            tint: "#ff7ac8",
            praise: qsTr("Flowers open again in the Lost Garden!")
        },
        {
            emoji: "🌿",
            name: qsTr("The Luminous Forest"),
            tint: "#2fe0a0",
            praise: qsTr("The Luminous Forest glows a little brighter!")
        },
        {
            emoji: "☁️",
            name: qsTr("The Sky Islands"),
            tint: "#4fc3ff",
            praise: qsTr("The Sky Islands rise above the clouds!")
        },
        {
            emoji: "🌙",
            name: qsTr("The Moon Valley"),
            tint: "#b07aff",
            praise: qsTr("Moonlight returns to the Moon Valley!")
        }
    ]
    readonly property list<string> levels: [qsTr("First Light"), qsTr("Growing Glow"), qsTr("Garden Bloom"), qsTr("Line Power"), qsTr("Garden Restored"), qsTr("Forest Path"), qsTr("Emerald Hunt"), qsTr("Starlight"), qsTr("Forest Fusion"), qsTr("Forest Recovery"), qsTr("Skyward"), qsTr("Cloud Colors"), qsTr("Rainbow Bridge"), qsTr("High Winds"), qsTr("Sky Treasure"), qsTr("Moonlit"), qsTr("Violet Trial"), qsTr("Crystal Storm"), qsTr("Valley Endurance"), qsTr("The Heart Fragment")]
    readonly property var dialogues: ({
            1: qsTr("The Crystal World is fading... Help me restore its light! Match crystals to gather energy."),
            2: qsTr("Wonderful! The more you match, the brighter the world becomes."),
            4: qsTr("Matching four in a row creates powerful Line Crystals! Watch them clear rows!"),
            5: qsTr("The garden is restored! But there's so much more to discover..."),
            6: qsTr("The Luminous Forest awaits... strange new crystal formations appear here."),
            10: qsTr("The Emerald Fragment pulses with forest magic! One piece closer to the Heart Crystal."),
            11: qsTr("Sky Islands float above the clouds! The puzzles grow more complex here."),
            15: qsTr("The Azure Fragment shimmers like the sky! So much power in these fragments."),
            16: qsTr("Moon Valley... bathed in violet light. The final challenge of this journey."),
            20: qsTr("We've recovered four fragments, but the Heart Crystal is still incomplete. EVA's journey has only just begun... To be continued!")
        })
}
