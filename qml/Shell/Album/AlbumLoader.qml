import QtQuick
import QtQuick.Templates as T
import Ratna.Shell

// Loads the album by address, since its types exist only once its model has been made.
Loader {
    required property LazyModel album
    required property GamesModel games

    function open(): void {
        if (!item)
            setSource("AlbumPage.qml", {
                album: album.model,
                games
            });
        (item as T.Popup).open();
    }
}
