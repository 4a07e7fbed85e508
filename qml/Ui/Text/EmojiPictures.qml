pragma Singleton

import QtQuick

// The pictures that the build drew for the emoji in the sources.
QtObject {
    // A text may hold others, typed by a user. Those are left to the system's fonts.
    property list<string> drawn
    readonly property var pattern: new RegExp(`(${drawn.join("|") || "$^."})\ufe0f?`, "g")

    function source(emoji: string): url {
        return `qrc:/emoji/${emoji.codePointAt(0).toString(16)}.svg`;
    }

    function side(fontSize: real): int {
        return Math.round(fontSize * 1.245);
    }

    function occurIn(words: string): bool {
        return words.search(pattern) >= 0;
    }

    // As Text.StyledText, in which nothing of the words themselves is markup.
    function styled(words: string, fontSize: real): string {
        const escaped = words.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/\n/g, "<br>");
        // An emoji that ends a sentence must not wrap on to a line of its own.
        const joined = escaped.replace(/ (\S+)$/, (all, last) => last.replace(pattern, "") ? all : `&nbsp;${last}`);
        return joined.replace(pattern, emoji => `<img src="${source(emoji)}" width="${side(fontSize)}" height="${side(fontSize)}" align="middle">`);
    }
}
