import QtQuick

// An SVG, drawn once at the size at which it shows. It looks the same on both renderers.
Image {
    sourceSize: Qt.size(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)))
}
