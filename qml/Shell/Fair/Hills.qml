import QtQuick

// The far edge of the fair. Its foot has the colour of the lawn's top.
Image {
    fillMode: Image.TileHorizontally
    source: "art/hills.svg"
    sourceSize: Qt.size(Math.round(height * 7.5), height)
}
