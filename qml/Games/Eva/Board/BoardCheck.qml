import QtQuick
import Games.Eva
import Ratna.Eva

// Looks at a picture of the 3D board for its crystals. Qt gives no signal when a shader fails.
Timer {
    id: check

    required property Item view
    required property BoardProjection projection
    // Whether the crystals should be in their cells now.
    required property bool due
    // The meshes can come a frame or two late.
    readonly property int patience: 3
    property int looksLeft: patience
    property bool looking: false

    signal judged(drew: bool)

    function again(): void {
        looksLeft = patience;
    }

    function judge(picture: var): void {
        const places = [];
        for (let cell = 0; cell < CrystalCatalog.size ** 2; cell++) {
            const centre = projection.centre(cell);
            places.push(Qt.point(centre.x / view.width, centre.y / view.height));
        }
        const drew = Solids.areShown(picture, places);
        if (drew || due)
            looksLeft = drew ? 0 : looksLeft - 1;
        looking = false;
        if (looksLeft === 0)
            judged(drew);
    }

    interval: 60
    repeat: true
    running: due && looksLeft > 0 && !looking

    onTriggered: looking = view.grabToImage(grab => check?.judge(grab.image), Qt.size(160, 160))
}
