import QtQuick
import Ratna.Fair
import Shell
import Ui

// It turns gold when the tickets are enough for something new.
Button {
    id: button

    required property FairModel fair

    Accessible.description: qsTr("Tickets: %1 of %2").arg(fair.tickets).arg(fair.price)
    fill: primary ? Theme.fair.accent : Theme.fair.surface
    horizontalPadding: Metrics.px(12)
    primary: fair.canChoose
    radius: height / 2
    verticalPadding: Metrics.px(2)

    contentItem: TicketMeter {
        fair: button.fair
        ink: button.ink
        words: button.text
    }
}
