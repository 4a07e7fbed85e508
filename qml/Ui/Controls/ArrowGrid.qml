import QtQuick

// A grid of controls among which the arrow keys move. It passes over those that are switched off.
Grid {
    id: grid

    function controls(): var {
        return Array.from(children).filter(each => !(each instanceof Repeater));
    }

    function focusFirst(): void {
        controls().find(each => each.enabled)?.forceActiveFocus();
    }

    function shift(by: int): void {
        const all = controls();
        let place = all.findIndex(each => each.activeFocus) + by;
        while (all[place] && !all[place].enabled)
            place += by;
        all[place]?.forceActiveFocus();
    }

    Keys.onDownPressed: shift(columns)
    Keys.onLeftPressed: shift(-1)
    Keys.onRightPressed: shift(1)
    Keys.onUpPressed: shift(-columns)
}
