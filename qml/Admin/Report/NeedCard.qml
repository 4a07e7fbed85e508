import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ui

// A few children who need one skill, and two things to do about it.
Sheet {
    id: card

    required property HelpNeed modelData
    required property bool canGive

    signal childWanted(profileId: string)
    signal given

    Layout.fillHeight: true
    title: modelData.topic

    PupilChips {
        pupils: card.modelData.pupils

        onChosen: profileId => card.childWanted(profileId)
    }

    Note {
        Accessible.name: qsTr("On the blackboard: %1").arg(text)
        color: "#f2f7f0"
        leftPadding: Metrics.px(12)
        padding: Metrics.px(8)
        rightPadding: leftPadding
        size: 15
        text: card.modelData.suggestion

        background: Rectangle {
            border.color: "#b98a55"
            border.width: Metrics.px(3)
            color: "#24463a"
            radius: Metrics.px(8)
        }
    }

    Note {
        text: `${card.modelData.lesson} · ${card.modelData.code}`
    }

    Button {
        Accessible.name: `${text}: ${card.modelData.topic}`
        Layout.fillWidth: true
        primary: !card.modelData.given
        size: 15
        symbol: card.modelData.given ? "check" : "plus"
        text: card.modelData.given ? qsTr("They have this lesson") : qsTr("Give them this lesson")
        visible: card.canGive

        onClicked: if (!card.modelData.given)
            card.given()

        DoubleTapGuard {}
    }
}
