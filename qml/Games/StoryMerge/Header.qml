import QtQuick
import QtQuick.Layouts
import Ratna.StoryMerge
import Ui

GridLayout {
    id: header

    required property StoryMergeModel game
    required property string label
    readonly property bool tight: width < Metrics.font(420)
    readonly property bool stacked: width < Metrics.font(280)
    readonly property int combo: comboTimer.alive ? game.combo : 1

    signal storyRequested
    signal trophiesRequested

    columnSpacing: Metrics.px(6)
    columns: stacked ? 2 : 3
    rowSpacing: stacked ? 0 : -Metrics.px(4)

    Timer {
        id: comboTimer

        property bool alive: header.game.comboLeftMs() > 0

        interval: 100
        repeat: true
        running: alive && !header.game.paused

        onTriggered: alive = header.game.comboLeftMs() > 0
    }

    Connections {
        function onChanged(): void {
            comboTimer.alive = header.game.comboLeftMs() > 0;
        }

        target: header.game
    }

    Label {
        Accessible.role: Accessible.Heading
        Layout.columnSpan: header.stacked ? 2 : 1
        Layout.fillWidth: true
        fontSizeMode: Text.HorizontalFit
        size: header.tight ? 25 : 30
        text: "Story Merge"
        weight: Font.ExtraBold
        wrapMode: Text.NoWrap
    }

    Button {
        Accessible.name: header.game.goal ? qsTr("Back to the story") : qsTr("Trophies: %1").arg(header.game.trophiesWon.length)
        Layout.rowSpan: header.tight ? 1 : 2
        fill: "white"
        horizontalPadding: Metrics.px(10)
        radius: height / 2
        text: header.game.goal ? "📖" : `🏆 ${header.game.trophiesWon.length}`

        onClicked: header.game.goal ? header.storyRequested() : header.trophiesRequested()
    }

    Rectangle {
        Layout.rowSpan: header.tight ? 1 : 2
        color: "#e6ffffff"
        implicitHeight: Math.max(Metrics.target, pill.height)
        implicitWidth: pill.width + Metrics.px(18)
        radius: height / 2

        RowLayout {
            id: pill

            anchors.centerIn: parent
            spacing: Metrics.px(6)

            EmojiLabel {
                Accessible.name: qsTr("Score: %1").arg(header.game.score)
                size: 18
                words: `✨ ${header.game.score}`
                weight: Font.ExtraBold
            }

            Label {
                Accessible.name: qsTr("Combo ×%1").arg(header.combo)
                color: header.combo > 1 ? "#4a1d00" : Theme.skin.mutedText
                leftPadding: Metrics.px(7)
                rightPadding: leftPadding
                // Not by `scale`, which leaves letters ragged without a GPU.
                size: header.combo > 1 ? 17 : 15
                text: `×${header.combo}`
                topPadding: Metrics.px(2)
                bottomPadding: topPadding
                weight: Font.ExtraBold

                background: Rectangle {
                    color: header.combo > 1 ? "#ffa442" : Theme.skin.control
                    radius: height / 2
                }
            }
        }
    }

    Paragraph {
        Layout.columnSpan: header.tight ? header.columns : 1
        font.capitalization: Font.AllUppercase
        // Spacing would break the line that Devanagari hangs from.
        font.letterSpacing: Qt.uiLanguage === "en" ? Metrics.px(1.2) : 0
        horizontalAlignment: Text.AlignLeft
        size: header.game.goal ? 17 : Qt.uiLanguage === "en" ? 12 : 14
        text: header.label
        weight: Font.Bold
    }
}
