pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Album
import Ui

// One game's page: its name, its stickers, and what is said of the one that was last touched.
Rectangle {
    id: sheet

    required property PageRow page
    required property string line
    required property StickerButton picked
    readonly property alias firstSticker: grid.first
    readonly property int total: page.stickers.length

    signal touched(button: StickerButton)
    signal playRequested

    color: page.color
    radius: Metrics.px(18)

    // The rings that bind it.
    Column {
        id: rings

        anchors.verticalCenter: parent.verticalCenter
        spacing: Metrics.px(22)
        x: -Metrics.px(6)

        Repeater {
            model: Math.max(0, Math.floor(sheet.height / Metrics.px(30)) - 1)

            Rectangle {
                border.color: "#a86a00"
                color: Theme.gold
                height: Metrics.px(8)
                radius: height / 2
                width: Metrics.px(Metrics.narrow ? 16 : 26)
            }
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: rings.width
        anchors.margins: Metrics.px(8)
        spacing: Metrics.px(2)

        RowLayout {
            Layout.leftMargin: Metrics.px(8)
            Layout.rightMargin: Metrics.px(8)

            Label {
                Accessible.role: Accessible.Heading
                Layout.fillWidth: true
                size: Metrics.crowded ? 14 : Metrics.narrow ? 18 : 22
                text: sheet.page.title
                weight: Font.ExtraBold
            }

            Emoji {
                text: "🏅"
                visible: sheet.page.found === sheet.total
            }

            Label {
                color: Theme.gold
                size: Metrics.crowded ? 14 : 18
                text: `${sheet.page.found} / ${sheet.total}`
                weight: Font.Bold
            }
        }

        StickerGrid {
            id: grid

            Layout.fillHeight: true
            Layout.fillWidth: true
            page: sheet.page
            picked: sheet.picked

            onTouched: button => sheet.touched(button)
        }

        Rectangle {
            Layout.fillWidth: true
            color: "#47000000"
            // Room for two lines, so that the stickers keep their size whatever is said, if the sheet can spare it.
            implicitHeight: Math.max(Math.min(sheet.height / 4, Metrics.font(Metrics.narrow ? 62 : 56)), caption.implicitHeight + Metrics.px(8))
            radius: Metrics.px(14)

            RowLayout {
                id: caption

                anchors.fill: parent
                anchors.leftMargin: Metrics.px(12)
                anchors.rightMargin: Metrics.px(6)

                Paragraph {
                    color: Theme.skin.text
                    size: Metrics.crowded ? 13 : Metrics.narrow ? 16 : 20
                    text: sheet.line
                    weight: Font.Bold
                }

                IconButton {
                    primary: true
                    symbol: "play"
                    text: qsTr("Play %1").arg(sheet.page.title)

                    onClicked: sheet.playRequested()
                }
            }
        }
    }
}
