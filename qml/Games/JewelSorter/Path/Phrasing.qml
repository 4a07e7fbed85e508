pragma Singleton

import QtQuick
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// Turns the path's `Words` into what is written and what is said.
QtObject {
    function written(words: Words): string {
        if (words.language)
            return words.text;
        return words.parts.reduce((text, part) => text.arg(Lessons.translated(part)), Lessons.translated(words.text));
    }

    function allWritten(lines: list<Words>): string {
        return lines.map(written).join(" ");
    }

    // After whatever is being said. A word of a strand is said in that strand's language.
    function queue(narration: Narration, lines: list<Words>): void {
        for (const words of lines)
            narration.addIn(words.language, [written(words)], false);
    }

    function say(narration: Narration, lines: list<Words>): void {
        narration.say([], false);
        queue(narration, lines);
    }
}
