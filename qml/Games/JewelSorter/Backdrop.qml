pragma ComponentBehavior: Bound

import QtQuick
import Games.JewelSorter
import Ui

// A theme's sky. Its scenery keeps to the foot of the page, where no child takes it for a jewel.
CachedBackground {
    id: backdrop

    required property var theme
    // Of the path, whose landscape then takes the place of the theme's scenery.
    required property string strand

    gradient: Gradient {
        GradientStop {
            position: 0
            color: backdrop.theme.top
        }
        GradientStop {
            position: 0.5
            color: backdrop.theme.middle ?? Qt.tint(backdrop.theme.top, Qt.alpha(backdrop.theme.bottom, 0.5))
        }
        GradientStop {
            position: 1
            color: backdrop.theme.bottom
        }
    }

    StarField {
        anchors.fill: parent
        count: backdrop.theme.dark ? 60 : 0
    }

    PathScenery {
        strand: backdrop.strand
    }

    Row {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Metrics.px(3)
        anchors.horizontalCenter: parent.horizontalCenter
        opacity: 0.8
        // Large text scrolls over it.
        visible: Metrics.textScale === 1 && !backdrop.strand

        Repeater {
            model: Math.floor(backdrop.width / Metrics.px(70))

            Emoji {
                required property int index

                anchors.bottom: parent?.bottom
                size: Metrics.px(index % 2 ? 20 : 27)
                text: backdrop.theme.scenery[index % 3]
                width: Metrics.px(70)
            }
        }
    }
}
