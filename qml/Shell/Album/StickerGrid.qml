pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Album
import Ui

// One page's stickers, in as many columns as makes them largest.
ScrollArea {
    id: view

    required property PageRow page
    required property StickerButton picked
    readonly property list<StickerRow> stickers: page.stickers
    readonly property int columns: [3, 4, 6].reduce((best, each) => sideWith(each) > sideWith(best) ? each : best)
    readonly property int rows: Math.ceil(stickers.length / columns)
    // For the focus ring.
    readonly property int margin: Metrics.px(5)
    readonly property Item first: buttons.count ? buttons.itemAt(0) : null

    signal touched(button: StickerButton)

    // Under the least size, the grid scrolls.
    function sideWith(count: int): real {
        return Math.min(width / count, Math.max(Metrics.px(80), height / Math.ceil(stickers.length / count)));
    }

    function focusAt(index: int): void {
        buttons.itemAt(index)?.forceActiveFocus();
    }

    contentHeight: grid.height + 2 * margin

    Grid {
        id: grid

        columns: view.columns
        x: view.margin
        y: view.margin

        Repeater {
            id: buttons

            model: view.stickers

            StickerButton {
                id: button

                required property int index
                required property StickerRow modelData

                height: Math.max(Metrics.px(76), Math.floor((view.height - 2 * view.margin) / view.rows))
                page: view.page
                picked: view.picked === button
                sticker: modelData
                width: Math.floor((view.width - 2 * view.margin) / view.columns)

                Keys.onDownPressed: view.focusAt(index + view.columns)
                Keys.onUpPressed: view.focusAt(index - view.columns)
                // Another finger may have just turned the page.
                onClicked: view?.touched(button)
            }
        }
    }
}
