pragma Singleton
import QtQuick
import Ratna.Game

// What a level of any game is called outside that game.
QtObject {
    function track(tile: LevelTile): string {
        return qsTranslate(tile.folder, tile.track);
    }

    function title(tile: LevelTile): string {
        if (tile.number === 0)
            return qsTr("Each child's next step");
        return tile.title ? `${tile.number}. ${qsTranslate(tile.folder, tile.title)}` : qsTr("Level %1").arg(tile.number);
    }

    function full(tile: LevelTile): string {
        return `${track(tile)}: ${title(tile)}`;
    }

    function listed(tiles: var): string {
        const names = Array.from(tiles, tile => full(tile));
        const times = name => names.filter(each => each === name).length;
        return [...new Set(names)].map(name => times(name) > 1 ? `${name} ×${times(name)}` : name).join(" · ");
    }
}
