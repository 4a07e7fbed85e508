pragma ComponentBehavior: Bound
import QtQuick
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// A sum in columns. Fruit stands for a digit that is a secret.
Illustration {
    id: slate

    required property list<SlateRow> rows
    required property string typed
    required property string hint
    readonly property bool signed: rows.some(row => row.sign !== "")
    readonly property int columns: Math.max(signed ? 2 : 1, ...rows.map(row => row.digits.length))
    readonly property real cell: Math.floor(Math.min(height / Math.max(2.6, rows.length + 0.5), width / (columns + 2) / 0.85))
    readonly property real pitch: cell * 0.85

    Accessible.name: rows.map(row => `${row.ruled ? "=" : row.sign} ${row.digits.join("")}`.trim()).join(" ")

    Column {
        anchors.centerIn: parent
        spacing: slate.cell / 10

        Repeater {
            model: slate.rows

            Item {
                id: line

                required property SlateRow modelData

                height: slate.cell
                width: (slate.columns + (slate.signed ? 1 : 0)) * slate.pitch

                Rectangle {
                    color: "#ffb3ec"
                    height: Metrics.px(3)
                    visible: line.modelData.ruled && slate.rows.length > 1
                    width: line.width
                    y: -slate.cell / 8
                }

                Figure {
                    figure: line.modelData.sign
                    ink: "#9fdcff"
                }

                Row {
                    anchors.right: parent.right

                    Repeater {
                        model: line.modelData.digits

                        Figure {
                            required property string modelData

                            figure: modelData
                        }
                    }
                }

                Blank {
                    anchors.fill: parent
                    anchors.leftMargin: line.modelData.sign ? slate.pitch * 1.1 : 0
                    hint: slate.hint
                    typed: slate.typed
                    visible: line.modelData.ruled && line.modelData.digits.length === 0
                }
            }
        }
    }

    component Figure: Emoji {
        id: cell

        required property string figure
        property color ink: "#fff6cf"

        height: slate.cell
        size: slate.cell * 0.66
        text: EmojiPictures.occurIn(figure) ? figure : ""
        width: slate.pitch

        Lettering {
            anchors.fill: parent
            color: cell.ink
            font.weight: Font.ExtraBold
            size: slate.cell * 0.95
            text: cell.text ? "" : cell.figure
        }
    }
}
