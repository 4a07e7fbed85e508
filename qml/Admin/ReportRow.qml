pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

// One child's squares. Each says in signs what its colour says.
Button {
    id: row

    required property ChildResults child
    required property bool wide

    Accessible.description: Array.from(child.cells).filter(cell => cell.tries).map(cell => cell.spoken).join(". ")
    horizontalPadding: Metrics.px(6)
    radius: Metrics.px(10)
    text: child.fullName

    contentItem: AdaptiveRow {
        spacing: 0
        stacked: !row.wide

        Label {
            Accessible.ignored: true
            Layout.fillWidth: !row.wide
            Layout.preferredWidth: Metrics.font(164)
            horizontalAlignment: Text.AlignLeft
            size: 15
            text: row.text
            weight: Font.Bold
        }

        Grid {
            id: squares

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            columns: row.wide ? 20 : Math.max(1, Math.min(10, Math.floor(row.width / Metrics.font(44))))
            spacing: Metrics.px(2)

            Repeater {
                model: row.child.cells

                Label {
                    id: square

                    required property int index
                    required property IdeaCell modelData
                    readonly property list<color> paint: {
                        switch (modelData.standing) {
                        case Standing.SECURE:
                            return ["#c9f2d4", "#0b4a26"];
                        case Standing.NEARLY:
                            return ["#fff1bf", "#4a3500"];
                        case Standing.NEEDS_HELP:
                            return ["#b3123c", "white"];
                        default:
                            return [Theme.skin.well, Theme.skin.mutedText];
                        }
                    }

                    Accessible.ignored: true
                    bottomPadding: topPadding
                    color: paint[1]
                    horizontalAlignment: Text.AlignHCenter
                    size: 13
                    text: row.wide ? modelData.text : `${index + 1}\n${modelData.text}`
                    topPadding: Metrics.px(row.wide ? 8 : 1)
                    weight: Font.Bold
                    width: Math.floor((squares.width + squares.spacing) / squares.columns) - squares.spacing
                    wrapMode: Text.NoWrap

                    background: Rectangle {
                        color: square.paint[0]
                        radius: Metrics.px(6)
                    }
                }
            }
        }
    }
}
