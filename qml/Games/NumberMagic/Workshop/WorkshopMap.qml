pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// The workshop: one winding path of shelves, and at its end the child's own tricks.
FocusScope {
    id: map

    required property NumberMagicModel game
    readonly property list<ShelfRow> shelves: game.shelves
    readonly property list<OwnTrick> book: game.book
    readonly property int margin: Metrics.px(10)
    readonly property int columns: width > Metrics.font(720) ? 2 : 1
    readonly property real bend: Metrics.px(columns > 1 ? 26 : 14)
    readonly property real shelfWidth: Math.min(Metrics.font(350), (width - 2 * bend - 2 * Metrics.px(4)) / columns - (columns - 1) * margin)
    readonly property real stoneSize: Math.min(Metrics.px(64), Math.floor(shelfWidth / 5.4))
    property Item nextStone: null

    signal opened

    function stepFocus(by: int): void {
        let item = Window.activeFocusItem;
        for (let step = 0; step < Math.abs(by); step++)
            item = item.nextItemInFocusChain(by > 0);
        if (item instanceof StoneButton)
            item.forceActiveFocus();
    }

    // Along the path, whichever way its row runs.
    function stepAcross(by: int): void {
        stepFocus((Window.activeFocusItem.parent as Row)?.layoutDirection === Qt.RightToLeft ? -by : by);
    }

    focus: true

    Keys.onDownPressed: stepFocus(4 * columns)
    Keys.onLeftPressed: stepAcross(-1)
    Keys.onRightPressed: stepAcross(1)
    Keys.onUpPressed: stepFocus(-4 * columns)

    Magician {
        anchors.bottom: parent.bottom
        anchors.margins: map.margin
        glad: map.shelves.some(shelf => shelf.done)
        height: Math.min(map.height * 0.6, (trail.x - map.bend) * 1.2)
        visible: height > Metrics.px(120)
        x: trail.x - map.bend - width
    }

    RowLayout {
        id: bar

        width: map.width - 2 * map.margin
        x: map.margin
        y: map.margin

        HomeButton {}

        Heading {
            horizontalAlignment: Text.AlignHCenter
            size: Metrics.crowded ? 11 : Metrics.narrow ? 19 : 28
            text: qsTr("The workshop")
        }

        SpeakButton {
            lines: [qsTr("Welcome to the magician's workshop!")]
        }

        HelpButton {}

        PlayerButton {}
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        anchors.topMargin: bar.y + bar.height + Metrics.px(4)
        contentHeight: trail.height + 2 * map.margin

        GridLayout {
            id: trail

            anchors.horizontalCenter: parent.horizontalCenter
            columnSpacing: 2 * map.margin
            rowSpacing: map.margin
            y: map.margin

            Repeater {
                model: map.shelves

                Placed {
                    id: shelf

                    required property int index
                    required property ShelfRow modelData

                    done: modelData.done
                    last: index === map.shelves.length - 1
                    linked: true
                    place: index
                    picture: modelData.picture
                    title: qsTranslate("NumberMagic", modelData.title)

                    Repeater {
                        model: shelf.modelData.stones

                        Stop {
                            id: stop

                            required property Stone modelData

                            badge: modelData.title ? "" : modelData.number
                            next: modelData.next
                            picture: modelData.picture
                            stars: modelData.stars
                            text: `${StoneNames.of(modelData)}, ${qsTr("%n star(s)", "", stars)}`

                            Component.onCompleted: if (next)
                                map.nextStone = stop
                            onChosen: map.game.openStone(modelData.id)
                        }
                    }
                }
            }

            Placed {
                place: map.shelves.length
                picture: "🔢"
                title: qsTr("Mind reading")

                Stop {
                    picture: "🎱"
                    text: qsTranslate("NumberMagic", map.game.level.title)

                    onChosen: map.game.openFirst()
                }

                Stop {
                    picture: "💭"
                    text: qsTr("Another trick")

                    onChosen: map.game.another()
                }
            }

            Repeater {
                model: Math.ceil(map.book.length / 4)

                Placed {
                    id: page

                    required property int modelData

                    place: map.shelves.length + 1 + modelData
                    picture: "📖"
                    title: qsTr("Your tricks")

                    Repeater {
                        model: Array.from(map.book).slice(4 * page.modelData, 4 * page.modelData + 4)

                        Stop {
                            required property OwnTrick modelData

                            badge: modelData.answer
                            picture: "🌟"
                            text: qsTr("Code: %1").arg(modelData.code)

                            onChosen: map.game.openOwn(modelData.code)
                        }
                    }
                }
            }
        }
    }

    // Once the shelves have their places.
    Timer {
        interval: 1
        running: trail.height > 0

        onTriggered: {
            trail.ensurePolished();
            map.nextStone.forceActiveFocus();
            scroller.reveal(map.nextStone);
        }
    }

    Demonstration {
        id: demonstration

        main: true
        mechanic: "number-magic/path"
        target: map.nextStone
        words: qsTr("Tap here to go on.")
    }

    component Placed: Shelf {
        Layout.preferredWidth: map.shelfWidth
        bend: map.bend
        columns: map.columns
        gap: map.margin
        stoneSize: map.stoneSize
    }

    component Stop: StoneButton {
        signal chosen

        height: width
        width: map.stoneSize

        onClicked: {
            demonstration.performed();
            chosen();
            map.opened();
        }
    }
}
