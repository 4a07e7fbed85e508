import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

// Asked before every turn, since a tap on a neighbour's picture would spoil two children's reports.
Dialog {
    id: dialog

    property string profileId
    property string name
    property string givenName
    property string emoji

    signal confirmed

    function ask(player: PlayerInfo): void {
        profileId = player.id;
        name = Avatars.fullName(player);
        givenName = player.name;
        emoji = player.emoji;
        open();
    }

    firstFocus: yes
    spoken: [title, qsTr("If it is, tap the green button.")]
    title: qsTr("Is this you?")

    onClosed: Speech.drop(voice.source)
    onOpened: Speech.addName(givenName, voice.source)

    Narration {
        id: voice
    }

    Rectangle {
        Layout.alignment: Qt.AlignHCenter
        color: "#f6efff"
        implicitHeight: Metrics.px(Metrics.crowded ? 120 : Metrics.low ? 170 : 210)
        implicitWidth: implicitHeight
        radius: Metrics.px(36)

        Emoji {
            anchors.centerIn: parent
            size: 0.62 * parent.width
            text: dialog.emoji
        }
    }

    Paragraph {
        color: Theme.gold
        size: Metrics.crowded ? 16 : 26
        text: dialog.name
        weight: Font.ExtraBold
    }

    ButtonRow {
        stacked: false

        Answer {
            fill: "#b3123c"
            symbol: "close"
            text: qsTr("No")

            onClicked: dialog.close()
        }

        Answer {
            id: yes

            fill: "#17854a"
            symbol: "check"
            text: qsTr("Yes")

            onClicked: {
                dialog.close();
                dialog.confirmed();
            }
        }
    }

    Paragraph {
        text: dialog.spoken[1]
    }

    component Answer: Button {
        Layout.fillWidth: true
        Layout.minimumHeight: Metrics.px(68)
        horizontalPadding: Metrics.px(4)
        ink: "white"
        size: Metrics.crowded ? 17 : 26
    }
}
