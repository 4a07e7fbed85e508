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

    // A record's list of `Words` would arrive empty in a parameter typed as list<Words>.
    function allWritten(lines: var): string {
        return lines.map(words => written(words)).join(" ");
    }

    // After whatever is being said. A word of a strand is said in that strand's language.
    function queue(narration: Narration, lines: var): void {
        for (const words of lines)
            narration.addIn(words.language, [written(words)], false);
    }

    function say(narration: Narration, lines: var): void {
        narration.say([], false);
        queue(narration, lines);
    }
}
