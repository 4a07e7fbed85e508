pragma Singleton

import QtQuick

// Each under its own name, which is never translated.
QtObject {
    readonly property var all: [
        {
            code: "hi",
            name: "हिन्दी"
        },
        {
            code: "en",
            name: "English"
        }
    ]

    function after(code: string): string {
        return all[(all.findIndex(language => language.code === code) + 1) % all.length].code;
    }

    function nameOf(code: string): string {
        return all.find(language => language.code === code)?.name ?? "";
    }
}
