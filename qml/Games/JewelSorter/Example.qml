import QtQuick
import Ratna.JewelSorter

// A jewel with just some traits. Those that it lacks are left plain.
JewelArt {
    required property ExampleView modelData

    badge: modelData.color
    clue: modelData.clue
    marked: Lessons.markedBesideShape(clue)
    silhouette: modelData.shape || "circle"
    tint: Themes.jewels[modelData.color] ?? Themes.sample
}
