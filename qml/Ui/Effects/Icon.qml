import QtQuick
import Ui

// A line drawing on a 24×24 grid.
Item {
    id: icon

    required property string name
    property color color: Theme.skin.text

    readonly property var paths: ({
            home: "M3 11.5 12 3.5 21 11.5M5.5 10V20H10V14.5H14V20H18.5V10",
            settings: "M4 6.5H11M16.5 6.5H20M4 12H6M11.5 12H20M4 17.5H13M18.5 17.5H20M11.5 6.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M6.5 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M13.5 17.5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0",
            close: "M6 6 18 18M18 6 6 18",
            edit: "M4 20 5 15.5 16 4.5 19.5 8 8.5 19ZM13.5 7 17 10.5",
            undo: "M8.5 4.5 4 9 8.5 13.5M4.5 9H14.5a5.25 5.25 0 0 1 0 10.5H9",
            lock: "M6 11H18V20H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0V11M12 14.5V16.5",
            map: "M3 6.5 9 4 15 6.5 21 4V17.5L15 20 9 17.5 3 20ZM9 4V17.5M15 6.5V20",
            pause: "M8.5 5.5V18.5M15.5 5.5V18.5",
            restart: "M19 8.5A7.8 7.8 0 1 0 19.8 13M19.7 3.7V8.8H14.6",
            levels: "M4.5 4.5H10V10H4.5ZM14 4.5H19.5V10H14ZM4.5 14H10V19.5H4.5ZM14 14H19.5V19.5H14Z",
            back: "M14.5 5 7.5 12 14.5 19",
            music: "M9 17.5V5.5L19 3.5V15.5M9 17.5a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 5 0M19 15.5a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 5 0",
            noMusic: "M9 17.5V11M10 5.3 19 3.5V13.5M9 17.5a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 5 0M3 3 21 21",
            forward: "M9.5 5 16.5 12 9.5 19",
            speaker: "M4 9.5H7.5L12.5 5V19L7.5 14.5H4ZM16 9a4.2 4.2 0 0 1 0 6M18.7 6.2a8.2 8.2 0 0 1 0 11.6",
            silence: "M4 9.5H7.5L12.5 5V19L7.5 14.5H4ZM16 9.5 21 14.5M21 9.5 16 14.5",
            play: "M8 5 19 12 8 19Z",
            plus: "M12 5V19M5 12H19",
            minus: "M5 12H19",
            hand: "M9 13V4.8a1.7 1.7 0 0 1 3.4 0V10.5L17.3 11.4Q19.4 11.9 19.1 14.2L18.2 20.5H10L5.2 14.6Q4.6 12.2 7 12.6L9 14.4",
            bulb: "M9.2 16.5C9.2 14 6 13 6 9.3a6 6 0 0 1 12 0C18 13 14.8 14 14.8 16.5ZM10 20.3H14",
            book: "M12 6.5Q8.5 4 3.5 5V18Q8.5 17 12 19.5Q15.5 17 20.5 18V5Q15.5 4 12 6.5V19.5",
            person: "M8 7.8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5Q5 15 12 15T19.5 20.5",
            wand: "M4 20 14 10M17 3.5V6M20.5 7H18M19.8 11.3 18.4 10M12.7 4.2 14 5.6",
            stop: "M6.5 6.5H17.5V17.5H6.5Z",
            help: "M7.8 8.5a4.2 4.2 0 1 1 6.2 3.7Q12 13.3 12 15.2M12 19.4V19.6",
            more: "M12 12C10 8.8 8.6 7.8 6.8 7.8a4.2 4.2 0 0 0 0 8.4C8.6 16.2 10 15.2 12 12S15.4 7.8 17.2 7.8a4.2 4.2 0 0 1 0 8.4C15.4 16.2 14 15.2 12 12",
            keyboard: "M3 6H21V18H3ZM7 10H7.1M10.3 10H10.4M13.6 10H13.7M17 10H17.1M8 14.2H16",
            mouse: "M6 9a6 6 0 0 1 12 0V15a6 6 0 0 1-12 0ZM12 3V10.5M6 10.5H18",
            shift: "M12 4 20 12.5H15.5V19H8.5V12.5H4Z",
            rubOut: "M9 5.5H21V18.5H9L3 12ZM12 9.5 17 14.5M17 9.5 12 14.5",
            bin: "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7 7.5 20H16.5L17.5 7M10.3 11V16M13.7 11V16",
            search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3 20.5 20.5",
            menu: "M4 6.5H20M4 12H20M4 17.5H20",
            sync: "M4 8H19M15 4 19 8 15 12M20 16H5M9 12 5 16 9 20",
            print: "M7 9V4H17V9M7 17H4V9H20V17H17M7 14H17V20H7Z",
            check: "M5 12.5 10 17.5 19 7"
        })

    implicitHeight: Metrics.px(24)
    implicitWidth: implicitHeight

    // A picture, since the software renderer doesn't clip a Shape that has scrolled out of view.
    Drawing {
        anchors.fill: parent
        opacity: icon.color.a
        canvas: Qt.size(24, 24)
        elements: `<path d="${icon.paths[icon.name]}" fill="none" stroke="${paint(icon.color)}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>`
    }
}
