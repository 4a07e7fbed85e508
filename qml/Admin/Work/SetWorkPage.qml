pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import GameKit
import Ratna.Admin
import Ratna.Game
import Ui

// Choose from pictures, and then say for whom.
Section {
    id: page

    readonly property SetWorkModel work: admin.work
    readonly property list<LevelTile> chosen: work.chosen
    readonly property list<string> codes: chosen.map(tile => tile.code)

    function set(childIds: list<string>, forWhom: string): void {
        const what = LevelNames.listed(chosen);
        work.set(childIds);
        files.tell(qsTr("Work set for %1").arg(forWhom), `${what}\n` + qsTr("Sync with the stick to take it to the other computers."));
    }

    Component.onCompleted: work.begin()
    onOutdated: work.refresh()

    Note {
        size: 16
        text: qsTr("Work is set for a class. Choose one in the side bar.")
        visible: page.group === ""
    }

    StandingWork {
        work: page.work
    }

    Sheet {
        visible: page.group !== ""

        AdaptiveRow {
            stacked: Metrics.windowWidth < Metrics.font(1000)

            Note {
                size: 16
                text: qsTr("Tap up to %1 pictures, in the order of play.").arg(page.work.stepLimit)
                visible: page.chosen.length === 0
            }

            Flow {
                Layout.fillWidth: true
                spacing: Metrics.px(4)
                visible: page.chosen.length > 0

                Repeater {
                    model: page.chosen

                    Button {
                        id: step

                        required property int index
                        required property LevelTile modelData

                        fill: Theme.skin.well
                        height: Metrics.target
                        padding: Metrics.px(4)
                        horizontalPadding: padding
                        text: qsTr("Take out %1").arg(LevelNames.full(modelData))
                        width: height

                        contentItem: LevelPicture {
                            tile: step.modelData
                        }

                        onClicked: page.work.drop(index)
                    }
                }
            }

            AdaptiveRow {
                Layout.fillWidth: parent.stacked

                Button {
                    Layout.fillWidth: true
                    enabled: page.chosen.length > 0
                    primary: true
                    size: 15
                    text: qsTr("Set for the class")

                    onClicked: page.set([], page.group)
                }

                Button {
                    Layout.fillWidth: true
                    enabled: page.chosen.length > 0
                    size: 15
                    text: qsTr("Set for some children")

                    onClicked: some.open()
                }
            }
        }

        Flow {
            Layout.fillWidth: true
            spacing: Metrics.px(4)

            Repeater {
                model: page.work.tracks

                Action {
                    required property LevelTile modelData

                    Accessible.role: Accessible.PageTab
                    Accessible.selected: primary
                    horizontalPadding: Metrics.px(9)
                    primary: modelData.code === page.work.track
                    size: 14
                    text: LevelNames.track(modelData)

                    onClicked: page.work.showTrack(modelData.code)
                }
            }
        }

        Flow {
            id: grid

            readonly property int columns: Math.max(1, Math.floor(width / Metrics.font(100)))

            Layout.fillWidth: true

            Repeater {
                model: page.work.levels

                LevelChoice {
                    places: page.codes.map((code, place) => code === record.code ? place + 1 : 0).filter(Boolean)
                    width: Math.floor(grid.width / grid.columns)

                    onClicked: if (!page.work.pick(record.code))
                        page.files.tellFailed(qsTr("One piece of work has at most %1 steps.").arg(page.work.stepLimit))
                }
            }
        }
    }

    SomeChildren {
        id: some

        action: qsTr("Set for %n child(ren)", "", chosen.length)
        group: page.group
        profiles: page.profiles
        title: qsTr("Set for some children")

        onAccepted: page.set(chosen, qsTr("%n child(ren)", "", chosen.length))
    }
}
