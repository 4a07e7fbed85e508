pragma Singleton
import QtQuick
import Ratna.Admin

// The colours of the charts. They differ in darkness too.
QtObject {
    readonly property color blank: "#e9e5f2"

    function fill(standing: int): color {
        return standing === Standing.SECURE ? "#8fdca8" : standing === Standing.NEARLY ? "#ffe894" : standing === Standing.NEEDS_HELP ? "#b3123c" : blank;
    }

    function ink(standing: int): color {
        return standing === Standing.NEEDS_HELP ? "white" : "#241a45";
    }
}
