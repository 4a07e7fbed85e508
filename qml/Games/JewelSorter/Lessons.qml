pragma Singleton

import QtQuick
import Ratna.JewelSorter

// How a lesson is worded and drawn.
QtObject {
    readonly property var variants: ({
            rows: qsTr("Neat Rows"),
            waves: qsTr("Waves"),
            bricks: qsTr("Bricks"),
            arch: qsTr("Arch")
        })

    // For the words in the content files.
    function translated(english: string): string {
        return qsTranslate("JewelSorter", english);
    }

    function title(lesson: LessonView): string {
        return lesson.kind === LessonKind.PAIR ? qsTr("TWO AT ONCE") : lesson.kind === LessonKind.SECRET ? qsTr("SECRET RULE") : translated(lesson.title);
    }

    function heading(lesson: LessonView): string {
        if (lesson.kind === LessonKind.LEVEL)
            return qsTr("LEVEL %1 · %2").arg(lesson.number).arg(title(lesson));
        return lesson.kind === LessonKind.PRACTICE ? qsTr("PRACTICE · %1").arg(title(lesson)) : title(lesson);
    }

    function instruction(lesson: LessonView): string {
        return instructionLines(lesson).join(" ");
    }

    function instructionLines(lesson: LessonView): list<string> {
        switch (lesson.kind) {
        case LessonKind.PAIR:
            return [qsTr("Each box wants two things. Look for both.")];
        case LessonKind.SECRET:
            return [qsTr("What is alike in each box? Find the secret rule.")];
        case LessonKind.PRACTICE:
            return [translated(lesson.instruction)];
        }
        return [qsTr("Welcome to %1!").arg(Themes.all[lesson.theme].name), translated(lesson.instruction)];
    }

    function sortedBy(lesson: LessonView): string {
        return lesson.kind === LessonKind.PAIR ? qsTr("two things at once") : translated(lesson.sortedBy);
    }

    // A secret box is known only by its examples.
    function boxName(lesson: LessonView, box: BoxView): string {
        const kinds = lesson.kind === LessonKind.SECRET ? box.examples.map(example => example.names) : [box.wanted.map(clue => clue.name)];
        return kinds.map(names => names.map(name => translated(name)).join(" + ")).join("; ");
    }

    // A name alone is hard to catch, so it is said in a phrase.
    function boxLines(box: BoxView): list<string> {
        return box.wanted.map(clue => qsTr("This box is for: %1").arg(translated(clue.name)));
    }

    // A square stands on its corner, like a cut stone, except where shape is what counts.
    function silhouette(shape: string, idea: string): string {
        return shape === "square" && idea !== "shape" ? "diamond" : shape;
    }

    // A pattern's mark is a square, which would be taken for the jewel's shape where that counts too.
    function markedBesideShape(clue: string): bool {
        return !["plain", "striped", "dotted"].includes(clue);
    }

    // Where size is not the rule, the smallest must still show its evidence clearly.
    function bulk(size: string, idea: string): real {
        return (idea === "size" ? {
                small: 0.52,
                medium: 0.74,
                large: 1
            } : {
                small: 0.66,
                medium: 0.83,
                large: 1
            })[size];
    }

    // Three colours, one for each box: of the jewels where colour is the rule, else just to tell them apart.
    function boxColor(idea: string, box: int): color {
        return Themes.jewels[["red", "blue", idea === "warmth" ? "grey" : "yellow"][box]];
    }
}
