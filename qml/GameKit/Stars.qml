pragma ComponentBehavior: Bound

import QtQuick
import Ui

// A rating out of three.
Row {
    id: rating

    required property int earned
    property real size: Metrics.px(18)

    // Pops the stars in, one after another.
    signal celebrate

    Accessible.name: qsTr("%n star(s)", "", earned)
    Accessible.role: Accessible.Graphic
    spacing: size / 10

    Repeater {
        model: 3

        Picture {
            id: star

            required property int index

            height: rating.size
            source: index < rating.earned ? "star.svg" : "star-empty.svg"
            width: rating.size

            SequentialAnimation {
                id: pop

                PropertyAction {
                    property: "scale"
                    target: star
                    value: 0
                }
                PauseAnimation {
                    duration: Motion.ms(120 + 160 * star.index)
                }
                NumberAnimation {
                    duration: Motion.ms(320)
                    easing.overshoot: 3
                    easing.type: Easing.OutBack
                    property: "scale"
                    target: star
                    to: 1
                }
            }

            Connections {
                function onCelebrate(): void {
                    pop.restart();
                }

                target: rating
            }
        }
    }
}
