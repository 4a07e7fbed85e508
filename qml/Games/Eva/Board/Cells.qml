pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

// Turns taps, swipes and keys on the board into swaps and boosts.
GridCursor {
    id: cells

    required property EvaModel game
    required property BoardProjection projection
    required property bool busy
    property int selected: -1
    // The booster that the next tap uses, or -1.
    property int aimed: -1
    property int hovered: -1
    property list<int> suggested: []
    readonly property list<int> kinds: game.kinds
    readonly property list<int> specials: game.specials
    readonly property list<int> frost: game.playback.frost
    readonly property list<int> vines: game.playback.vines
    readonly property int aimedAt: InputState.usingKeyboard ? cell : hovered
    readonly property list<int> inReach: aimed < 0 || busy || aimedAt < 0 ? [] : game.reach(aimed, aimedAt)

    function choose(chosen: int): void {
        if (busy) {
            if (game.playback.celebrating)
                game.playback.skip();
            return;
        }
        if (aimed >= 0) {
            const booster = aimed;
            aimed = -1;
            game.boost(booster, chosen);
            // It could do nothing there, as a hammer on a heart shard, so it stays in hand.
            if (booster !== Booster.FLOWER && !game.playback.busy) {
                aimed = booster;
                Audio.sound.play("miss");
            }
        } else if (game.adjacent(selected, chosen)) {
            game.swap(selected, chosen);
        } else {
            selected = selected === chosen ? -1 : chosen;
        }
    }

    function swipe(from: int, across: int, down: int): void {
        if (aimed < 0)
            game.swap(from, from + across + down * columns);
    }

    function itemAt(index: int): Item {
        // The count makes a binding ask again once the cells are there.
        return targets.count ? targets.itemAt(index) : null;
    }

    function forget(): void {
        selected = -1;
        suggested = [];
    }

    columns: CrystalCatalog.size
    gaps: game.playback.holes
    rows: CrystalCatalog.size

    Keys.onEscapePressed: event => {
        event.accepted = selected >= 0;
        selected = -1;
    }
    onActivated: cell => choose(cell)
    onAimedChanged: forget()
    onBusyChanged: forget()
    onStepped: if (selected >= 0)
        choose(cell)

    Timer {
        interval: 5000
        running: !cells.busy && !cells.game.paused && cells.game.verdict === Verdict.NONE && cells.aimed < 0 && cells.selected < 0 && cells.suggested.length === 0

        onTriggered: cells.suggested = cells.game.advice.anySwap()
    }

    Loop {
        id: pulse

        duration: 1250
        running: cells.suggested.length > 0 && !Tutorial.current && Motion.idle
    }

    Repeater {
        id: targets

        model: cells.columns * cells.rows

        Cell {
            activeFocusOnTab: focus || activeFocus
            focus: index === cells.cell
            frost: cells.frost.filter(each => each === index).length
            inReach: cells.inReach.includes(index)
            kind: cells.kinds[index]
            projection: cells.projection
            selected: index === cells.selected
            // Not beside the hand, which would be two moves at once.
            shimmer: cells.suggested.includes(index) && !Tutorial.current ? 1 - 0.6 * Math.sin(Math.PI * pulse.phase) : 0
            special: cells.specials[index]
            vine: cells.vines.includes(index)
            visible: !cells.gaps.includes(index)

            onHoveredChanged: cells.hovered = hovered ? index : cells.hovered === index ? -1 : cells.hovered
            onSwiped: (across, down) => cells.swipe(index, across, down)
            onTapped: {
                cells.cell = index;
                cells.forceActiveFocus();
                cells.choose(index);
            }
        }
    }
}
