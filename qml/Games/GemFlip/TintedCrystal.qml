import QtQuick
import Ui

// A lit tile of any colour. Its facet is small, so that the colours of a picture are seen first.
Drawing {
    required property color tint
    required property bool faceted

    canvas: Qt.size(100, 100)
    elements: [`<radialGradient id="g" cx=".4" cy=".3" r=".9"><stop stop-color="${Qt.tint(tint, "#70ffffff")}"/><stop offset=".45" stop-color="${tint}"/><stop offset="1" stop-color="${Qt.darker(tint, 1.25)}"/></radialGradient>`, `<rect x="1" y="7" width="98" height="93" rx="20" fill="${Qt.darker(tint, 2.1)}"/>`, `<rect x="2.2" y="1.2" width="95.6" height="92" rx="19" fill="url(#g)" stroke="${Qt.tint(tint, "#b0ffffff")}" stroke-width="2.4"/>`, `<rect x="10" y="7" width="80" height="22" rx="11" fill="#fff" opacity=".2"/>`, faceted ? `<path d="M50 34 63 50 50 66 37 50Z" fill="${Qt.darker(tint, 1.5)}" opacity=".5"/><path d="M50 31 63 47 50 63 37 47Z" fill="#fff" opacity=".9"/>` : ""].join("")
}
