pragma Singleton

import QtQuick
import Ratna.Eva

// Each pair's show: a star with so many points, and waves in these colours that reach so many cells.
QtObject {
    readonly property list<string> spectrum: ["#ff4d6d", "#ffb347", "#ffe75e", "#5cf08a", "#4fc3ff", "#b07aff"]
    readonly property var pairs: ({
            [Pair.NONE]: {
                name: "",
                sound: "",
                tint: "white",
                points: 4,
                turns: 0,
                reach: 0,
                waves: []
            },
            [Pair.CROSS]: {
                name: qsTr("Star Cross"),
                sound: "pair-cross",
                tint: "#7ff0ff",
                points: 4,
                turns: 0,
                reach: 5,
                waves: []
            },
            [Pair.WIDE_CROSS]: {
                name: qsTr("Giant Cross"),
                sound: "pair-wide-cross",
                tint: "#ffd45e",
                points: 4,
                turns: 0,
                reach: 8,
                waves: ["#ffd45e"]
            },
            [Pair.SUPERNOVA]: {
                name: qsTr("Supernova"),
                sound: "pair-supernova",
                tint: "#ff9d5c",
                points: 12,
                turns: 0.15,
                reach: 6.5,
                waves: ["#ff4d6d", "#ffb347", "#ffe75e"]
            },
            [Pair.ONE_COLOR]: {
                name: qsTr("Color Magic"),
                sound: "pair-one-color",
                tint: "#ffb3ec",
                points: 6,
                turns: 0.5,
                reach: 3,
                waves: ["#ffb3ec"]
            },
            [Pair.LINE_STORM]: {
                name: qsTr("Lightning Storm"),
                sound: "pair-line-storm",
                tint: "#8dffb0",
                points: 8,
                turns: 1,
                reach: 4.5,
                waves: ["#5cf08a", "#4fc3ff"]
            },
            [Pair.NOVA_STORM]: {
                name: qsTr("Star Shower"),
                sound: "pair-nova-storm",
                tint: "#d0a6ff",
                points: 5,
                turns: -0.6,
                reach: 4.5,
                waves: ["#b07aff", "#ff7ad9"]
            },
            [Pair.WHOLE_BOARD]: {
                name: qsTr("Double Rainbow"),
                sound: "pair-whole-board",
                tint: "#fff3c4",
                points: 16,
                turns: 0.25,
                reach: 9,
                waves: spectrum
            }
        })
}
