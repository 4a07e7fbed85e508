import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// Where one crystal is now, in cells, and how large. All the boards' layers draw from this.
QtObject {
    required property Piece piece
    required property StepAnimator animator
    required property int selected

    readonly property int kind: piece.kind
    readonly property int special: piece.special
    readonly property int act: piece.act
    readonly property int cell: piece.cell
    readonly property int otherCell: piece.otherCell
    readonly property int restColumn: cell % CrystalCatalog.size
    readonly property int restRow: Math.floor(cell / CrystalCatalog.size)
    readonly property int otherRow: Math.floor(otherCell / CrystalCatalog.size)
    readonly property real progress: act === Act.REST || Motion.reduced ? 1 : animator.progress

    // How far it is from its own cell towards the other.
    readonly property real away: {
        if (act === Act.SLIDE)
            return (1 + Math.cos(progress * Math.PI)) / 2;
        if (act === Act.REBOUND)
            return progress < 0.7 ? 0.62 * Math.sin(progress / 0.7 * Math.PI) : -0.09 * Math.sin((progress - 0.7) / 0.3 * Math.PI);
        if (act !== Act.FALL)
            return 0;
        // All fall at one rate, so a short drop lands early. Then comes a small bounce.
        const drop = restRow - otherRow, landing = 0.7 * Math.sqrt(Math.min(1, drop / animator.rows));
        if (progress < landing)
            return 1 - Math.pow(progress / landing, 2);
        return 0.16 / drop * Math.sin(Math.min(1, (progress - landing) / 0.3) * Math.PI);
    }
    readonly property real column: restColumn + away * (otherCell - otherRow * CrystalCatalog.size - restColumn)
    readonly property real row: restRow + away * (otherRow - restRow)
    readonly property real size: {
        if (act === Act.BURST)
            return progress < 0.3 ? 1 + progress : 1.3 * (1 - progress) / 0.7;
        if (act === Act.CHARGE)
            return 1 + 0.5 * Math.sin(progress * Math.PI);
        // New ones grow in at the far edge.
        return Math.max(0, Math.min(1, 1 + row * 1.25)) * (selected === cell ? 1.16 : 1);
    }
}
