pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Fair
import Shell
import Ui

// The child's own fair, or the shop where its things are chosen.
Page {
    id: page

    required property FairModel fair
    property bool shopping: false
    readonly property real horizon: Math.round(stage.y + stage.height * (width > height ? 0.33 : 0.27))
    readonly property string line: {
        if (fair.inHand && !shopping)
            return qsTr("Put it wherever you like.");
        if (fair.complete)
            return qsTr("You have built the whole fair. How lovely it is!");
        if (!fair.canChoose)
            return qsTr("Win new games to earn tickets. When the bar is full, choose something new.");
        return shopping ? qsTr("Tap a picture that you like.") : choosing.words;
    }

    function showShop(shown: bool): void {
        shopping = shown;
        tapGuard.raise();
        secondTap.enabled = true;
    }

    guide: HelpContent {
        keys: []

        HelpStep {
            pictures: ["⭐", "→", Qt.resolvedUrl("../../GameKit/ticket.svg"), "→", "🎁"]
            words: qsTr("Win new games to earn tickets. When the bar is full, choose something new.")
        }
        HelpStep {
            pictures: ["🎠", "hand", "→"]
            words: qsTr("You can move things whenever you like.")
        }
        HelpStep {
            pictures: ["🎠", "hand", "✨"]
            words: qsTr("Tap it, and see what it does!")
        }
    }

    Component.onCompleted: Audio.sound.prepare()
    Keys.onEscapePressed: event => {
        event.accepted = shopping;
        showShop(false);
    }

    CachedBackground {
        EveningSky {
            height: page.horizon - hills.height * 0.3
            width: page.width
        }

        Hills {
            id: hills

            height: Math.round(page.horizon * 0.36)
            width: page.width
            y: page.horizon - height + 1
        }

        Picture {
            height: page.height - y
            source: "art/lawn.svg"
            width: page.width
            y: page.horizon
        }
    }

    Loader {
        id: stage

        anchors.fill: parent
        anchors.topMargin: bar.y + bar.height
        focus: true
        sourceComponent: page.shopping ? shop : grounds
    }

    Paragraph {
        color: "#fbe3ff"
        size: Metrics.crowded ? 15 : 20
        text: page.line
        visible: !page.shopping && page.fair.things.length === 0
        weight: Font.Bold
        width: Math.min(page.width - Metrics.px(32), Metrics.font(460))
        x: (page.width - width) / 2
        y: page.horizon + Metrics.px(30)
    }

    GridLayout {
        id: bar

        readonly property bool stacked: page.width < Metrics.font(520) && page.width < page.height

        columnSpacing: Metrics.px(6)
        rowSpacing: Metrics.px(6)
        width: page.width - 2 * x
        x: Metrics.px(8)
        y: x

        RowLayout {
            Layout.column: 0
            Layout.fillWidth: false
            Layout.row: 0

            HomeButton {}

            IconButton {
                symbol: "book"
                text: qsTr("Sticker album")

                onClicked: Navigation.open(Navigation.Album)
            }
        }

        TicketButton {
            id: tickets

            Layout.alignment: Qt.AlignHCenter
            Layout.column: bar.stacked ? 0 : 1
            Layout.columnSpan: bar.stacked ? 3 : 1
            Layout.fillWidth: true
            Layout.maximumWidth: Metrics.font(344)
            Layout.row: bar.stacked ? 1 : 0
            fair: page.fair
            text: page.fair.complete ? qsTr("Dress Mitthu") : qsTr("Choose something")
            visible: !page.shopping

            onClicked: {
                choosing.performed();
                page.showShop(true);
            }
        }

        Button {
            Layout.alignment: Qt.AlignHCenter
            Layout.column: tickets.Layout.column
            Layout.columnSpan: tickets.Layout.columnSpan
            Layout.fillWidth: true
            Layout.maximumWidth: tickets.Layout.maximumWidth
            Layout.row: tickets.Layout.row
            fill: Theme.fair.surface
            radius: height / 2
            symbol: "back"
            text: qsTr("My fair")
            visible: page.shopping

            onClicked: page.showShop(false)
        }

        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.column: 2
            Layout.fillWidth: false
            Layout.row: 0

            SpeakButton {
                // A child who only comes to look is not told again and again to earn.
                automatic: page.shopping || page.fair.things.length === 0 || page.fair.inHand !== ""
                lines: []
                unwrittenLines: [page.line]
            }

            HelpButton {}

            PlayerButton {}
        }
    }

    TapGuard {
        id: tapGuard
    }

    // A slow double tap outlasts the guard above. It would shut the shop, or drop the new thing.
    DoubleTapGuard {
        id: secondTap

        onPressed: enabled = InputState.doubleTap
    }

    Demonstration {
        id: choosing

        main: relevant
        mechanic: "fair/choose"
        relevant: page.fair.canChoose && !page.shopping && !page.fair.inHand
        target: tickets
        words: qsTr("This is your own fair! Tap the gift to choose something for it.")

        // Once in a visit is enough for a child who would rather keep the tickets.
        onShown: patience = 24 * 60 * 60 * 1000
    }

    Component {
        id: grounds

        Grounds {
            fair: page.fair
            focus: true
            horizon: page.horizon - stage.y
        }
    }

    Component {
        id: shop

        Shop {
            fair: page.fair
            focus: true

            onChosen: {
                page.showShop(false);
                // An outfit has nothing to place, so he shows it off instead.
                if (!page.fair.inHand)
                    Host.tell([qsTr("Thank you! How do I look?")], true);
            }
        }
    }
}
