pragma ComponentBehavior: Bound
import QtQuick
import GameKit
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

Page {
    id: page

    required property NumberMagicModel game
    property bool onMap: false
    readonly property bool onCard: !onMap && game.venue === Venue.CARD
    readonly property bool building: !onMap && game.venue === Venue.BUILDER

    function showMap(shown: bool): void {
        onMap = shown;
        tapGuard.raise();
    }

    clockRuns: !onMap

    guide: HelpContent {
        keys: page.onCard || page.onMap ? [] : [["Backspace", qsTr("Step back")]]

        HelpStep {
            pictures: ["💭", "🔢", "🤫"]
            relevant: page.onCard
            words: qsTr("Think of a number, and tell nobody.")
        }
        HelpStep {
            pictures: ["🔢", "+", "×", "→", "hand"]
            relevant: page.onCard
            words: qsTr("Do each sum in your head, then press the big button.")
        }
        HelpStep {
            pictures: ["🪄", "→", "✨", "8", "✨"]
            relevant: page.onCard
            words: qsTr("At the end the magician knows your answer!")
        }
        HelpStep {
            pictures: ["🔍", "→", "👫"]
            relevant: page.onCard
            words: qsTr("Then see how it works, and try it on a friend.")
        }
        HelpStep {
            pictures: ["🎩", "🔍", "🐰", "👫"]
            relevant: !page.onCard && !page.building
            words: qsTr("Watch a trick, see why it works, rehearse it, and show a friend.")
        }
        HelpStep {
            pictures: ["💭", "→", Qt.resolvedUrl("bag.svg")]
            relevant: page.building
            words: qsTr("Your number hides in a bag.")
        }
        HelpStep {
            pictures: ["➕", "hand", "→", Qt.resolvedUrl("art/coin.svg")]
            relevant: page.building
            words: qsTr("Drag a tile on to the chain, or tap it.")
        }
    }
    skin: Skin {
        accent: "#ffffff"
        accentEnd: "#ffc9f0"
        accentText: "#38105e"
        buttonRadius: 18
        control: "#590a0628"
        edge: "#4dffffff"
        focus: "#8fe9ff"
        mutedText: "#e6dcff"
        surface: "#35206b"
        surfaceEnd: "#1a1748"
    }

    Component.onCompleted: onMap = game.venue !== Venue.CARD && game.finished
    Keys.onEscapePressed: event => {
        event.accepted = !onMap && !onCard && !Navigation.atWork;
        if (event.accepted)
            showMap(true);
    }

    Sky {
        frosted: (loader.item as CardView)?.glass ?? Qt.rect(0, 0, 0, 0)
    }

    Loader {
        id: loader

        anchors.fill: parent
        focus: true
        sourceComponent: page.onMap ? map : page.onCard ? card : page.building ? builder : show
    }

    TapGuard {
        id: tapGuard
    }

    LazyDialog {
        delay: page.building ? Motion.ms(1100) : 0
        due: page.game.finished && !page.onMap && !page.onCard

        WinCard {
            game: page.game

            onDismissed: Navigation.atWork ? page.game.advance() : page.showMap(true)
        }
    }

    Component {
        id: card

        CardView {
            game: page.game

            onWorkshopRequested: page.showMap(true)
        }
    }

    Component {
        id: map

        WorkshopMap {
            game: page.game

            onOpened: page.showMap(false)
        }
    }

    Component {
        id: show

        ShowView {
            game: page.game

            onMapRequested: page.showMap(true)
        }
    }

    Component {
        id: builder

        BuilderView {
            game: page.game

            onMapRequested: page.showMap(true)
        }
    }
}
