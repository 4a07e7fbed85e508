pragma Singleton

import QtQuick

// Mira's story, the tokens and the trophies.
QtObject {
    readonly property list<string> tokens: ["🌱", "🍃", "🌼", "🌷", "🌳", "🏡"]
    readonly property list<string> tokenNames: [qsTr("Seedling"), qsTr("Leaf"), qsTr("Flower"), qsTr("Tulip"), qsTr("Tree"), qsTr("House")]
    readonly property var chapters: [
        {
            icon: "🌱",
            label: qsTr("Chapter 1 · The lost garden"),
            title: qsTr("A tiny beginning"),
            text: qsTr("Mira finds a seedling under the old gate. Merge little things to help the garden remember its colors.")
        },
        {
            icon: "🌼",
            label: qsTr("Chapter 2 · The bright path"),
            title: qsTr("A path of petals"),
            text: qsTr("The first flowers open. Their colors point toward a path that was hidden beneath the ivy.")
        },
        {
            icon: "🌳",
            label: qsTr("Chapter 3 · The old oak"),
            title: qsTr("A voice in the leaves"),
            text: qsTr("At the end of the path, an old oak whispers about a house that needs one last spark of kindness.")
        },
        {
            icon: "🏡",
            label: qsTr("Chapter 4 · Home again"),
            title: qsTr("The garden remembers"),
            text: qsTr("Mira opens the little house. The garden is not lost anymore — it is waiting for its next story.")
        }
    ]
    // Each one's icon and name, and a secret one's condition.
    readonly property var trophies: ({
            "first-bloom": ["🌟", qsTr("First Bloom")],
            "color-keeper": ["🌈", qsTr("Color Keeper")],
            "garden-guardian": ["🌳", qsTr("Garden Guardian")],
            "story-legend": ["👑", qsTr("Story Legend")],
            "streak-keeper": ["🔥", qsTr("Streak Keeper"), qsTr("Build a ×5 combo")],
            "golden-garden": ["✨", qsTr("Golden Garden"), qsTr("Merge a mature garden tile")],
            "quiet-gardener": ["🪶", qsTr("Quiet Gardener"), qsTr("Make 12 peaceful merges")],
            "hidden-helper": ["🧚", qsTr("Hidden Helper"), qsTr("Use Hint three times")]
        })

    function trophyName(trophy: string): string {
        return `${trophies[trophy][0]} ${trophies[trophy][1]}`;
    }
}
