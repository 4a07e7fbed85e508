import QtQuick
import Ui

// A button in a `Flow`, which would not make it narrower than its words.
Button {
    size: 15
    width: Math.min(Math.ceil(implicitWidth), Metrics.windowWidth - Metrics.px(44))
}
