import QtQuick
import QtQuick.Layouts
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// Ends a garden. A new gift leads to Mira's own garden, and anything else straight on.
Dialog {
    id: dialog

    required property StoryMergeModel game
    // Noted as it opens, so that it doesn't change while it fades.
    property int stars: 0
    property string gift
    property bool toYard: false
    property bool yearEnds: false

    signal mapChosen
    signal yardChosen

    function goOn(): void {
        close();
        if (toYard)
            yardChosen();
        else
            game.advance();
    }

    firstFocus: onward
    preferredWidth: 380
    spacing: Metrics.px(8)
    spoken: [title]
    title: !stars ? qsTr("No moves are left. Try another way!") : yearEnds ? qsTr("You helped Mira all year long. Thank you!") : toYard ? qsTr("A gift for Mira's garden!") : qsTr("Everyone is happy!")

    onAboutToShow: {
        stars = game.seasons.stars;
        gift = stars ? game.seasons.garden.gift : "";
        toYard = stars > 0 && game.yard.waiting?.icon === gift && !Navigation.atWork;
        yearEnds = stars > 0 && game.seasons.garden.number === game.seasons.gardens.length;
        if (stars)
            fanfare.play();
    }
    onDismissed: Navigation.atWork ? game.advance() : mapChosen()

    GoOn {
        popup: dialog
        stars: dialog.stars
        won: dialog.stars > 0
    }

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        spacing: Metrics.px(16)

        Mira {
            Layout.preferredHeight: Metrics.px(132)
            Layout.preferredWidth: Metrics.px(88)
            mood: dialog.stars ? "glad" : "wondering"
        }

        Emoji {
            size: Metrics.px(72)
            text: dialog.gift
            visible: dialog.gift !== ""

            Glow {
                anchors.centerIn: parent
                color: Theme.gold
                width: parent.width * 1.7
                z: -1
            }
        }
    }

    Row {
        Layout.alignment: Qt.AlignHCenter
        visible: dialog.yearEnds

        Repeater {
            model: ["🐐", "🐒", "🦚", "🐑"]

            Emoji {
                required property string modelData

                size: Metrics.px(36)
                text: modelData
            }
        }
    }

    WinStars {
        id: fanfare

        earned: dialog.stars
        size: Metrics.px(46)
        visible: dialog.stars > 0
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            symbol: "map"
            text: qsTr("Seasons")
            visible: !Navigation.atWork

            onClicked: dialog.dismiss()
        }

        Button {
            id: onward

            Layout.fillWidth: true
            primary: true
            symbol: !dialog.stars ? "restart" : dialog.toYard ? "hand" : "play"
            text: !dialog.stars ? qsTr("Try again") : dialog.toYard ? qsTr("Place it") : qsTr("Next garden")

            onClicked: dialog.goOn()
        }
    }
}
