import QtQuick
import Ratna.Fair
import Ui

// One layer of a thing's drawing, in its pose at a moment of the thing's trick.
Picture {
    id: part

    required property Layer modelData
    // From 0 to 1 during the trick, and otherwise 0.
    required property real time
    readonly property int movement: modelData.movement
    readonly property real amount: modelData.amount
    readonly property real unit: width / 200
    readonly property point pivot: Qt.point(modelData.pivot[0] * unit, modelData.pivot[1] * unit)
    readonly property real beat: modelData.beats * time
    readonly property real phase: beat % 1
    readonly property real wave: Math.sin(2 * Math.PI * beat)
    readonly property real bump: Math.abs(Math.sin(Math.PI * beat))
    readonly property bool fleeting: [Movement.GLOW, Movement.BURST, Movement.RISE].includes(movement)

    height: width
    opacity: !fleeting ? 1 : movement === Movement.GLOW ? bump : Math.min(1, 8 * phase, 4 * (1 - phase))
    source: fleeting && time === 0 ? "" : `art/things/${modelData.art}.svg`
    x: movement === Movement.SLIDE ? amount * wave * unit : 0
    y: unit * amount * (movement === Movement.BOB ? bump : movement === Movement.RISE ? -phase : 0)

    transform: [
        Scale {
            origin.x: part.pivot.x
            origin.y: part.pivot.y
            xScale: part.movement === Movement.TWIRL ? Math.cos(2 * Math.PI * part.beat) : yScale
            yScale: part.movement === Movement.PULSE ? 1 + part.amount / 100 * part.bump : part.movement === Movement.BURST ? Math.sin(Math.PI / 2 * Math.min(1, part.phase / 0.45)) : 1
        },
        Rotation {
            angle: part.amount * (part.movement === Movement.SPIN ? 360 * part.time : part.movement === Movement.SWING ? part.wave : 0)
            origin.x: part.pivot.x
            origin.y: part.pivot.y
        }
    ]
}
