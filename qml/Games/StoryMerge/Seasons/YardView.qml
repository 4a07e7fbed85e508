import QtQuick
import QtQuick.Layouts
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// Mira's own garden, where each gift is placed and stays.
FocusScope {
    id: view

    required property StoryMergeModel game
    readonly property Gift waiting: game.yard.waiting

    signal mapRequested

    focus: true

    CachedBackground {
        SeasonScene {
            anchors.fill: parent
            bulk: Math.min(view.width * 0.3, view.height * 0.4)
            horizon: (doorstep.y + doorstep.height * 0.55) / view.height
            season: view.game.seasons.next.season
        }
    }

    SeasonFrame {
        id: frame

        anchors.fill: parent
        aspect: 1

        footer: Footer {
            FooterButton {
                id: onward

                primary: true
                symbol: "play"
                text: qsTr("Next garden")

                onClicked: {
                    leaving.performed();
                    view.game.seasons.goOn();
                }
            }
        }
        panel: [
            RowLayout {
                Heading {
                    size: Metrics.crowded ? 18 : 24
                    text: qsTr("Mira's own garden")
                }

                IconButton {
                    fill: "white"
                    symbol: "map"
                    text: qsTr("Mira's seasons")

                    onClicked: view.mapRequested()
                }
            },
            Caption {
                // The hand says this itself, the first time.
                automatic: !(placing.isNew && Tutorial.hosted)
                text: view.waiting ? placing.words : lawn.gifts.length ? qsTr("How lovely! You can move things about.") : qsTr("Help the visitors, and they will bring gifts.")
            },
            Item {
                id: doorstep

                Layout.fillWidth: true
                implicitHeight: Math.max(Metrics.px(90), frame.wide ? view.height - Metrics.font(210) : Math.min(Metrics.px(220), view.height - width - Metrics.font(200)))

                Picture {
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: doorstep.height * 0.1
                    anchors.right: parent.right
                    height: width
                    source: "../art/house.svg"
                    width: Math.min(doorstep.height * 0.9, doorstep.width * 0.55)
                }

                Picture {
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: doorstep.height * 0.06
                    height: width / 14
                    source: "art/fence.svg"
                    width: doorstep.width
                }

                Mira {
                    id: mira

                    anchors.bottom: parent.bottom
                    width: Math.min(doorstep.height / 1.5, doorstep.width * 0.32)
                    x: doorstep.width * 0.05
                }

                Illustration {
                    Accessible.name: lawn.inHand ? qsTr("In hand: %1").arg(qsTranslate("StoryMerge", lawn.inHand.name)) : ""
                    height: width
                    visible: lawn.inHand !== null
                    width: Math.max(Metrics.px(72), mira.width * 0.8)
                    x: mira.x + mira.width
                    y: mira.y

                    Rectangle {
                        anchors.fill: parent
                        border.color: Theme.gold
                        border.width: Metrics.px(4)
                        radius: width / 2
                    }

                    Emoji {
                        anchors.centerIn: parent
                        size: parent.width * 0.55
                        text: lawn.inHand?.icon ?? ""
                    }
                }
            }
        ]
        stage: Lawn {
            id: lawn

            anchors.fill: parent
            focus: true
            yard: view.game.yard

            onPlaced: {
                placing.learn();
                Tutorial.moveOn();
                mira.cheer();
            }
        }
    }

    Demonstration {
        id: placing

        main: true
        mechanic: "story-merge/place"
        relevant: view.waiting !== null
        target: active ? lawn.spotAt(lawn.freeSpot()) : null
        words: qsTr("Tap where the gift should go.")
    }

    Demonstration {
        id: leaving

        main: true
        mechanic: "story-merge/next-garden"
        relevant: view.waiting === null
        target: onward
        words: qsTr("Tap here to go on.")
    }
}
