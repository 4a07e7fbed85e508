import QtQuick
import Games.StoryMerge
import Ui

// A tile on its way from the board to a visitor. It removes itself on arrival.
TokenPicture {
    id: parcel

    required property rect start
    required property rect end
    required property Visitor visitor
    property real progress

    scale: 1 + progress * (end.width / start.width - 1)
    width: start.width
    x: start.x + progress * (end.x + end.width / 2 - start.x - width / 2)
    y: start.y + progress * (end.y + end.height / 2 - start.y - height / 2) - Math.sin(progress * Math.PI) * height * 0.6

    NumberAnimation on progress {
        duration: Motion.ms(650) + 1
        easing.type: Easing.InOutCubic
        from: 0
        to: 1

        onFinished: {
            parcel.visitor?.thank();
            parcel.destroy();
        }
    }
}
