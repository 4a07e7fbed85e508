pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ratna.Together
import Ui

// Two tables, side by side or one above the other, and the jar that both fill.
DuoPage {
    id: page

    required property JewelSorterDuoModel game
    readonly property list<Seat> seats: game.seats
    readonly property bool wide: width > height
    // With less room than this the jar stands in the bar.
    readonly property bool jarBetween: wide && width >= Metrics.px(900)
    readonly property int tablesTop: jarBetween ? barGap.bottom + margin : jar.height + margin
    readonly property int between: jarBetween ? jar.width + 2 * margin : margin
    readonly property string aim: qsTr("Every piece that you sort puts a jewel in the jar. Fill it together!")
    property int keysSeat: 0
    property int helpedSeat: 0

    duo: game
    lines: [aim]
    music: "harbor"
    skin: Themes.day

    guide: HelpContent {
        keys: [["1, 2, 3", qsTr("Put the jewel in that box")]]

        HelpStep {
            pictures: ["🤔", "hand", "→", Qt.resolvedUrl("../art/help-gulper.svg")]
            words: qsTr("Think where each piece belongs, and drag it there. Or tap it, and then the box.")
        }
        HelpStep {
            pictures: [page.seats[0].emoji, "+", page.seats[1].emoji, "→", Qt.resolvedUrl("art/jar.svg")]
            words: page.aim
        }
        HelpStep {
            pictures: ["⌨️", "+", "🖱️"]
            words: qsTr("With no touchscreen, one of you takes the keys and the other takes the mouse.")
        }
    }

    // The other child's mouse must not put out the keyboard's ring.
    Binding {
        restoreMode: Binding.RestoreNone
        target: InputState
        property: "keyboardShared"
        value: true
        when: InputState.usingKeyboard
    }

    Component.onDestruction: InputState.keyboardShared = false

    Backdrop {
        strand: "world"
        theme: Themes.all.harbor
    }

    Label {
        fontSizeMode: Text.Fit
        height: page.barGap.height
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 10
        size: 19
        text: page.aim
        visible: page.jarBetween
        weight: Font.ExtraBold
        width: page.barGap.width
        x: page.barGap.x
        y: page.barGap.y
    }

    Side {
        game: page.game.hostSide
        seat: 0
    }

    Side {
        game: page.game.friendSide
        seat: 1
    }

    Jar {
        id: jar

        capacity: page.game.capacity
        height: page.jarBetween ? Math.round(0.19 * page.width) : page.wide ? Metrics.px(58) : Math.round(0.125 * page.height)
        jewels: page.game.jewels
        x: page.wide ? (page.width - width) / 2 : page.barGap.x + (page.barGap.width - width) / 2
        y: page.jarBetween ? (page.height + page.tablesTop - height) / 2 : page.margin / 2
        z: 2
    }

    component Side: SortingSide {
        required property int seat

        child: page.seats[seat]
        hasKeys: page.keysSeat === seat
        height: page.wide ? page.height - page.tablesTop - page.margin : (page.height - page.tablesTop) / 2 - page.margin
        helped: page.helpedSeat === seat
        width: page.wide ? (page.width - page.between) / 2 - page.margin : page.width - 2 * page.margin
        x: page.margin + (page.wide ? seat * (width + page.between) : 0)
        y: page.tablesTop + (page.wide ? 0 : seat * (height + page.margin))

        // Tab leads from one table to the other.
        onActiveFocusChanged: if (activeFocus)
            page.keysSeat = seat
        onHelpNeeded: page.helpedSeat = seat
        onLessonDone: page.game.nextLesson(seat)
        onSorted: box => {
            jar.receive(box);
            // Mitthu turns to whoever has waited longer.
            if (!Tutorial.current)
                page.helpedSeat = 1 - seat;
        }
        onSwapRequested: page.keysSeat = 1 - page.keysSeat
    }
}
