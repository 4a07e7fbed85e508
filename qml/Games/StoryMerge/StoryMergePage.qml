pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// Shows the play, or in its place the seasons' map or Mira's own garden.
Page {
    id: page

    required property StoryMergeModel game
    // Null while the play shows.
    property Component detour: null
    readonly property HelpContent storyHelp: StoryHelp {}
    readonly property HelpContent seasonsHelp: SeasonsHelp {}

    clockRuns: !detour
    guide: detour || game.seasons.playing ? seasonsHelp : storyHelp
    skin: Skin {
        accent: "#8352d6"
        accentEnd: "#7040c4"
        accentText: "#ffffff"
        buttonRadius: 18
        control: "#f3ebfb"
        danger: "#b3123c"
        edge: "#ffffff"
        edgeWidth: 2
        focus: "#4a2548"
        mutedText: "#745170"
        shadow: 0.14
        surface: "#fffaf0"
        surfaceEnd: "#fff5e8"
        text: "#4a2548"
        veil: "#8c3a1d3a"
        well: "#ffffff"
    }

    Component.onCompleted: Audio.sound.prepare()

    Loader {
        anchors.fill: parent
        focus: true
        sourceComponent: page.detour ?? (page.game.seasons.playing ? season : story)

        onLoaded: if (page.game.seasons.playing || page.detour)
            tapGuard.raise()
    }

    TapGuard {
        id: tapGuard
    }

    Component {
        id: story

        StoryView {
            game: page.game

            onSeasonsRequested: page.detour = map
        }
    }

    Component {
        id: season

        SeasonView {
            game: page.game

            onMapRequested: page.detour = map
            onYardRequested: page.detour = yard
        }
    }

    Component {
        id: map

        SeasonsMap {
            game: page.game

            onYardRequested: page.detour = yard
        }
    }

    Component {
        id: yard

        YardView {
            game: page.game

            onMapRequested: page.detour = map
        }
    }

    Connections {
        function onPlayShown(): void {
            page.detour = null;
        }

        target: page.game
    }
}
