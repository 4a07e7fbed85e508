pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

Page {
    id: page

    enum View {
        Play,
        Pictures,
        Rungs,
        Maker
    }

    required property GemFlipModel game
    property int view: GemFlipPage.Play

    readonly property int margin: Metrics.px(Metrics.narrow ? 8 : 16)
    readonly property bool wide: width >= Metrics.font(760) && width > height && height >= Metrics.px(480)
    readonly property bool playing: view === GemFlipPage.Play
    readonly property bool briefed: playing && (game.inCampaign || game.warmUp > 0)
    readonly property int contentWidth: {
        // Past the eight levels there is no side card, and the board fills the height.
        if (!briefed && width > height)
            return Math.min(width - 2 * margin, Metrics.font(330) + Math.max(Metrics.px(420), height - Metrics.px(Metrics.low ? 76 : 88)));
        return Math.min(width - 2 * margin, wide ? Metrics.font(296) + Math.max(Metrics.px(500), height - Metrics.px(140)) : Metrics.font(width > height ? 760 : 600));
    }

    function showLadder(endless: bool): void {
        view = endless ? GemFlipPage.Rungs : GemFlipPage.Pictures;
    }

    clockRuns: playing
    guide: FlipHelp {
        game: page.game
        making: page.view === GemFlipPage.Maker
        mapShown: !page.playing && !making
    }
    skin: FlipSkin {}

    Component.onCompleted: Audio.sound.prepare()
    onViewChanged: tapGuard.raise()

    NightSky {
        Loader {
            active: !page.briefed
            anchors.fill: parent

            sourceComponent: PictureSky {
                margin: (page.width - page.contentWidth) / 2
                pictures: page.game.ladder.pictures
            }
        }
    }

    Header {
        id: header

        anchors.horizontalCenter: parent.horizontalCenter
        game: page.game
        playing: page.playing
        width: page.contentWidth
        y: Metrics.px(Metrics.low ? 8 : 14)
    }

    Loader {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: page.margin
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: header.bottom
        anchors.topMargin: header.y
        active: !page.playing
        focus: active
        sourceComponent: page.view === GemFlipPage.Maker ? maker : ladder
        width: page.contentWidth
    }

    Loader {
        active: page.playing
        anchors.fill: parent
        focus: active

        sourceComponent: BoardScreen {
            contentWidth: page.contentWidth
            focus: true
            game: page.game
            gap: header.y
            headerBottom: header.y + header.height
            margin: page.margin
            wide: page.wide

            onLadderChosen: endless => page.showLadder(endless)
            onMakerChosen: page.view = GemFlipPage.Maker
        }
    }

    Component {
        id: ladder

        LadderScreen {
            endless: page.view === GemFlipPage.Rungs
            focus: true
            game: page.game

            onBoardChosen: page.view = GemFlipPage.Play
            onMakerChosen: page.view = GemFlipPage.Maker
            onPathChosen: endless => page.showLadder(endless)
        }
    }

    Component {
        id: maker

        MakerScreen {
            focus: true
            maker: page.game.maker

            onHandedOver: {
                page.game.handOver();
                page.view = GemFlipPage.Play;
            }
            onLadderChosen: page.showLadder(false)
        }
    }

    TapGuard {
        id: tapGuard
    }
}
