pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.Together
import Ui

// What every page for two has: the bar of buttons, and the card that ends a round.
Page {
    id: page

    required property DuoModel duo
    // What the speaker button reads.
    property alias lines: speaker.lines
    // They have gone to the narrator, so whatever is added now comes after them.
    readonly property bool linesSaid: speaker.narration.alreadySaid === speaker.narration.wording
    // For a game whose last move takes a while to show, or that can be lost.
    property bool over: duo.finished
    property bool won: true
    readonly property int margin: Metrics.px(Metrics.narrow || Metrics.low ? 8 : 14)
    // The middle of the bar, which is the game's to fill.
    readonly property rect barGap: Qt.rect(home.x + home.width + margin, margin, buttons.x - home.x - home.width - 2 * margin, Metrics.target)

    Component.onCompleted: Audio.sound.prepare()

    HomeButton {
        id: home

        x: page.margin
        y: page.margin
        z: 1
    }

    Row {
        id: buttons

        spacing: Metrics.px(4)
        x: page.width - width - page.margin
        y: page.margin
        z: 1

        SpeakButton {
            id: speaker

            lines: []
        }

        HelpButton {}

        PlayerButton {}
    }

    LazyDialog {
        delay: Motion.ms(1400)
        due: page.over && !page.duo.paused

        RoundCard {
            duo: page.duo
            won: page.won
        }
    }
}
