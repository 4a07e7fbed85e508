import QtQuick

// A jewel with just these traits, by rule. Those that it lacks are left plain.
JewelArt {
    required property var traits

    badge: traits.color ?? ""
    clue: traits[Object.keys(traits).find(rule => rule !== "color" && rule !== "shape")] ?? ""
    marked: Lessons.markedBesideShape(clue)
    silhouette: traits.shape ?? "circle"
    tint: Themes.jewels[traits.color] ?? Themes.sample
}
