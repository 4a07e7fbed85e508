import QtQuick
import Games.Eva
import Ui

// Where a place on the board lies in the picture. It does the 3D camera's own arithmetic, so that
// touch targets and effects are right before the first frame, and serves the flat board too.
QtObject {
    required property real width
    required property real height
    required property bool flat

    readonly property vector3d eye: Math.min(Metrics.windowWidth, Metrics.windowHeight) < 420 ? Qt.vector3d(0, 14, 5) : Qt.vector3d(0, 12, 6)
    readonly property real distance: eye.length()
    readonly property real pitch: Math.atan2(eye.y, eye.z)
    readonly property real halfPlatform: 4.22
    readonly property real hoverHeight: 0.42
    // The platform's near edge just fills the width.
    readonly property real halfView: halfPlatform / (distance - halfPlatform * Math.cos(pitch))
    readonly property real aspect: flat ? 1 : Math.sin(pitch) - 0.035

    function depth(row: real, lift: real): real {
        return distance - (row - 3.5) * Math.cos(pitch) - lift * Math.sin(pitch);
    }

    // The width of a cell in that row.
    function span(row: real): real {
        return flat ? width / 2 / halfPlatform : width / 2 / halfView / depth(row, hoverHeight);
    }

    // The middle of a crystal there.
    function point(column: real, row: real): point {
        const down = flat ? row - 3.5 : (row - 3.5) * Math.sin(pitch) - hoverHeight * Math.cos(pitch);
        const scale = span(row);
        return Qt.point(width / 2 + (column - 3.5) * scale, height / 2 + down * scale);
    }

    // A cell's corner, for the floor, which is seen straight behind the crystals' middles.
    function corner(column: int, row: int): point {
        return point(column - 0.5, row - 0.5);
    }

    function centre(cell: int): point {
        return point(cell % CrystalCatalog.size, Math.floor(cell / CrystalCatalog.size));
    }
}
