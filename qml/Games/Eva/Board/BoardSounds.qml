import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva

// The sounds of a move's steps.
QtObject {
    readonly property var ofSteps: ({
            [StepKind.DEAL]: "slide",
            [StepKind.SWAP]: "slide",
            [StepKind.SHUFFLE]: "slide",
            [StepKind.REBOUND]: "miss",
            [StepKind.FUSION]: "fuse",
            [StepKind.SPREAD]: "shadow"
        })

    function play(step: StepView): void {
        for (const name of (step.kind === StepKind.CLEAR ? ofClear(step) : [ofSteps[step.kind]]).filter(Boolean))
            Audio.sound.play(name);
    }

    // There are few channels, so a clear has its note and only the rarest of its other sounds.
    function ofClear(step: StepView): var {
        const kinds = step.kinds;
        const heard = [[step.pair !== Pair.NONE, PairCatalog.pairs[step.pair].sound], [kinds.includes(Kind.SHARD), "shard"], [step.blasts.length, "blast"], [kinds.includes(Kind.SHADOW), "light"], [kinds.includes(Kind.STONE), "stone"], [step.freed.length, "vine"], [step.thawed.length, "frost"]];
        return [`combo-${step.multiplier}`, heard.find(each => each[0])?.[1]];
    }
}
