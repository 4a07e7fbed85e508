import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// Where one piece is now, in cells, and how large. All the boards' layers draw from this.
QtObject {
    required property Piece piece
    required property StepAnimator animator
    required property int selected

    readonly property int kind: piece.kind
    readonly property int special: piece.special
    readonly property int act: piece.act
    readonly property int cell: piece.cell
    readonly property list<int> route: piece.route
    readonly property int start: piece.start
    readonly property point home: placeOf(cell)
    readonly property point other: placeOf(piece.otherCell)
    readonly property real progress: act === Act.REST || Motion.reduced ? 1 : animator.progress
    readonly property bool falling: route.length > 1
    // The ticks come ever faster, and the last part of the step is for a small bounce.
    readonly property real tick: falling ? animator.ticks * Math.pow(progress / 0.7, 2) - start : 0

    readonly property point place: {
        if (falling)
            return alongRoute();
        if (act === Act.ORBIT)
            return inOrbit();
        if (act === Act.REBOUND || act === Act.STRAIN)
            return between(home, other, (act === Act.STRAIN ? 0.15 : 1) * (progress < 0.7 ? 0.62 * Math.sin(progress / 0.7 * Math.PI) : -0.09 * Math.sin((progress - 0.7) / 0.3 * Math.PI)));
        return act === Act.SLIDE || act === Act.CREEP ? between(home, other, (1 + Math.cos(progress * Math.PI)) / 2) : home;
    }
    readonly property real size: {
        if (kind === Kind.HOLE)
            return 0;
        if (act === Act.BURST)
            return progress < 0.3 ? 1 + progress : 1.3 * (1 - progress) / 0.7;
        if (act === Act.CHARGE || act === Act.ORBIT)
            return 1 + 0.5 * Math.sin(progress * Math.PI);
        if (act === Act.CREEP)
            return 0.4 + 0.6 * progress + 0.3 * Math.sin(progress * Math.PI);
        return act === Act.ENTER ? Math.max(0, Math.min(1, tick)) : selected === cell ? 1.16 : 1;
    }

    function placeOf(at: int): point {
        const row = Math.floor(at / CrystalCatalog.size);
        return Qt.point(at - row * CrystalCatalog.size, row);
    }

    function between(from: point, to: point, share: real): point {
        return Qt.point(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    }

    function alongRoute(): point {
        const legs = route.length - 1;
        if (tick < legs) {
            const gone = Math.max(0, tick), leg = Math.floor(gone);
            return between(placeOf(route[leg]), placeOf(route[leg + 1]), gone - leg);
        }
        const landed = 0.7 * Math.sqrt((start + legs) / animator.ticks);
        return Qt.point(home.x, home.y - 0.16 * Math.sin(Math.min(1, (progress - landed) / 0.3) * Math.PI));
    }

    // Two that are joining whirl twice round the point between them.
    function inOrbit(): point {
        const middle = between(home, other, 0.5), reach = 0.5 - 0.3 * Math.sin(progress * Math.PI);
        const angle = Math.atan2(home.y - middle.y, home.x - middle.x) + 4 * Math.PI * progress * progress;
        return Qt.point(middle.x + reach * Math.cos(angle), middle.y + reach * Math.sin(angle));
    }
}
