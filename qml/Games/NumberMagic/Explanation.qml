pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.NumberMagic
import Ui

// The trick again, in bags and coins beside its algebra. The steps light up one after another.
Dialog {
    id: dialog

    required property list<TrickStep> steps
    readonly property list<TrickStep> sums: Array.from(steps).slice(0, -1)
    property int reached: 0

    function algebra(step: TrickStep): string {
        return [step.bags ? `${step.bags > 1 ? step.bags : ""}x` : "", step.coins || ""].filter(Boolean).join("+");
    }

    function deed(step: TrickStep): string {
        return ({
                [Operation.THINK]: qsTr("Your number hides in a bag."),
                [Operation.MULTIPLY]: qsTr("Multiply: now there is %1 times as much."),
                [Operation.ADD]: qsTr("Add %1: more coins."),
                [Operation.SUBTRACT]: qsTr("Take away %1: fewer coins."),
                [Operation.DIVIDE]: qsTr("Divide by %1: make equal shares and keep one."),
                [Operation.ADD_SECRET]: qsTr("Add your number: one more bag."),
                [Operation.SUBTRACT_SECRET]: qsTr("Take away your number: the bag goes!")
            })[step.operation].replace("%1", step.operand);
    }

    closable: true
    preferredWidth: 620
    spacing: Metrics.px(5)
    spoken: [...sums.map(deed), moral.text]
    title: qsTr("How does it work?")

    onAboutToShow: reached = Motion.reduced ? sums.length : 1

    Timer {
        interval: 1100
        repeat: true
        running: dialog.visible && dialog.reached < dialog.sums.length

        onTriggered: dialog.reached++
    }

    Repeater {
        model: dialog.sums

        Rectangle {
            id: row

            required property int index
            required property TrickStep modelData
            readonly property bool shown: index < dialog.reached

            Accessible.name: `${words.text} ` + qsTr("Bags: %1, coins: %2.").arg(modelData.bags).arg(modelData.coins) + ` ${sum.text}`
            Accessible.role: Accessible.ListItem
            Layout.fillWidth: true
            border.color: index === dialog.reached - 1 ? "#ffb3ec" : "transparent"
            color: Theme.skin.control
            implicitHeight: line.implicitHeight + Metrics.px(10)
            radius: Metrics.px(14)

            AdaptiveRow {
                id: line

                anchors.centerIn: parent
                width: parent.width - Metrics.px(20)

                ColumnLayout {
                    spacing: 0

                    Note {
                        id: words

                        Accessible.ignored: true
                        text: dialog.deed(row.modelData)
                    }

                    RowLayout {
                        opacity: row.shown ? 1 : 0
                        spacing: Metrics.px(2)

                        Behavior on opacity {
                            NumberAnimation {
                                duration: Motion.ms(400)
                            }
                        }

                        Repeater {
                            model: row.modelData.bags

                            Image {
                                source: "bag.svg"
                                sourceSize: Qt.size(Metrics.px(34), Metrics.px(34))
                            }
                        }

                        Flow {
                            Layout.fillWidth: true
                            Layout.preferredWidth: 1
                            spacing: Metrics.px(2)

                            Repeater {
                                model: row.modelData.coins

                                Rectangle {
                                    border.color: "#c98300"
                                    border.width: Metrics.px(2)
                                    color: Theme.gold
                                    height: width
                                    objectName: "coin"
                                    radius: width / 2
                                    width: Metrics.px(Metrics.narrow ? 14 : 19)
                                }
                            }
                        }
                    }
                }

                Label {
                    id: sum

                    Accessible.ignored: true
                    color: "#9fdcff"
                    opacity: row.shown ? 1 : 0
                    size: 22
                    text: dialog.algebra(row.modelData)
                    weight: Font.ExtraBold
                }
            }
        }
    }

    Paragraph {
        color: "#9fdcff"
        size: 18
        text: dialog.sums.map(dialog.algebra).join(" → ")
        weight: Font.Bold
    }

    Paragraph {
        id: moral

        text: qsTr("The bag always goes, so it never mattered what was in it.")
    }
}
