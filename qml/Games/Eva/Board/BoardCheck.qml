import QtQuick
import Ratna.Eva

// Looks at a picture of the 3D board for its crystals. Qt gives no signal when a shader fails.
Timer {
    id: check

    required property Item view
    required property BoardProjection projection
    required property list<int> crystals
    // Whether the crystals should be in their cells now.
    required property bool due
    // The meshes can come a frame or two late.
    readonly property int patience: 3
    property int looksLeft: patience
    property bool looking: false

    signal judged(drew: bool)
    // The page may go while a picture is being taken. A signal is then ignored, and a call is an error.
    signal pictured(picture: var)

    function again(): void {
        looksLeft = patience;
    }

    function judge(picture: var): void {
        const places = crystals.map(cell => projection.centre(cell)).map(centre => Qt.point(centre.x / view.width, centre.y / view.height));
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

    onPictured: picture => judge(picture)
    onTriggered: looking = view.grabToImage(grab => check?.pictured(grab.image), Qt.size(160, 160))
}
