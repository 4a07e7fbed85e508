import QtQuick
import Ratna.Eva
import Ui

// EVA beside the board: her face follows the play, and her words are in a panel at the foot.
Item {
    id: companion

    required property EvaModel game
    required property string story
    // Whether she stands whole above her words. If not, her head is beside them.
    required property bool standing
    readonly property alias panel: dialogue
    readonly property real headSize: Metrics.px(story ? 60 : 76)
    readonly property real wordsHeight: story ? dialogue.height : 0
    property string reaction
    readonly property string mood: {
        if (game.verdict === Verdict.WON || game.playback.celebrating)
            return "cheering";
        if (game.verdict === Verdict.LOST)
            return "sad";
        return reaction || (game.movesLeft <= 3 && !game.zen && !game.finished ? "worried" : "calm");
    }

    signal dismissed

    function react(step: StepView): void {
        if (step.kind === StepKind.DEAL)
            feel("");
        else if (step.kind === StepKind.REBOUND || step.kind === StepKind.SHUFFLE)
            feel("puzzled");
        else if (step.kind === StepKind.SPREAD)
            feel("worried");
        else if (step.kind === StepKind.FUSION || step.blasts.length || step.number >= 3)
            feel("amazed");
        else if (step.kind === StepKind.CLEAR && step.number === 1)
            feel("glad");
    }

    function feel(feeling: string): void {
        reaction = feeling;
        fading.restart();
    }

    Timer {
        id: fading

        interval: 1600

        onTriggered: companion.reaction = ""
    }

    EvaFigure {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: companion.standing ? companion.wordsHeight : 0
        height: companion.standing ? Math.min(companion.height - companion.wordsHeight, Metrics.px(290)) : companion.headSize
        mood: companion.mood
        portrait: !companion.standing
        x: companion.standing ? companion.width - width : 0
    }

    Dialogue {
        id: dialogue

        anchors.bottom: parent.bottom
        text: companion.story
        visible: text !== ""
        width: parent.width - x
        x: companion.standing ? 0 : companion.headSize + Metrics.px(4)

        onClicked: companion.dismissed()
    }
}
