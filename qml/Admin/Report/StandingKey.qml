import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ui

Flow {
    Layout.fillWidth: true
    spacing: Metrics.px(6)

    StandingTag {
        standing: Standing.SECURE
        text: qsTr("Secure")
    }

    StandingTag {
        standing: Standing.NEARLY
        text: qsTr("Nearly")
    }

    StandingTag {
        standing: Standing.NEEDS_HELP
        text: qsTr("Needs help")
    }

    StandingTag {
        standing: Standing.UNTRIED
        text: qsTr("Not yet known")
    }
}
