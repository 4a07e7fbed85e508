pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ui

// One child at a glance, and all that a teacher can change about them.
Section {
    id: page

    required property string childId
    readonly property ChildResults child: admin.reports.child
    readonly property list<TopicCell> cells: child?.cells ?? []

    signal closed

    function cellsOf(standing: int): var {
        return cells.filter(cell => cell.standing === standing);
    }

    onOutdated: if (!admin.reports.showChild(childId))
        closing.request()

    Later {
        id: closing

        onDue: page.closed()
    }

    RowLayout {
        spacing: Metrics.px(10)

        IconButton {
            symbol: "back"
            text: qsTr("Back to the children")

            onClicked: page.closed()
        }

        Emoji {
            size: Metrics.px(46)
            text: page.child?.emoji ?? ""
            visible: !Metrics.crowded
        }

        ColumnLayout {
            spacing: -Metrics.px(4)

            Heading {
                size: 22
                text: page.child?.fullName ?? ""
            }

            Note {
                text: [page.child?.group, qsTr("Last played: %1").arg(page.child?.lastPlayed)].filter(Boolean).join(" · ")
            }
        }
    }

    ChildActions {
        admin: page.admin
        child: page.child
        files: page.files
        picker: childPicker
        profiles: page.profiles
    }

    Sheet {
        title: qsTr("Lessons")

        Repeater {
            model: page.child?.trails ?? []

            TrailRow {}
        }

        Note {
            text: qsTr("A dot is a lesson: green once mastered, yellow once tried.")
        }
    }

    Columns {
        Sheet {
            Layout.fillHeight: true
            title: qsTr("Needs more practice")

            Tags {
                cells: page.cellsOf(Standing.NEEDS_HELP)
            }

            Note {
                text: qsTr("Nearly there")
                visible: nearly.visible
            }

            Tags {
                id: nearly

                cells: page.cellsOf(Standing.NEARLY)
            }

            Note {
                color: Theme.skin.text
                size: 15
                text: page.child?.suggestion || qsTr("Nothing stands out.")
            }

            Note {
                text: Array.from(page.child?.mixUps ?? []).slice(0, 3).join("\n")
                visible: text !== ""
            }

            Note {
                text: qsTr("Practise next: %1").arg(page.child?.playNext)
            }
        }

        Sheet {
            Layout.fillHeight: true
            title: qsTr("Does well")

            Tags {
                id: strengths

                cells: page.cellsOf(Standing.SECURE)
            }

            Note {
                text: qsTr("Too few tries to tell.")
                visible: !strengths.visible
            }
        }

        Sheet {
            Layout.fillHeight: true
            title: qsTr("Time played, by week")
            visible: weeks.weeks.length > 0

            WeekBars {
                id: weeks

                weeks: page.child?.weeks ?? []
            }
        }

        Sheet {
            Layout.fillHeight: true
            spacing: 0
            title: qsTr("Games")

            Repeater {
                model: page.child?.games ?? []

                Note {
                    id: game

                    required property GameTotal modelData

                    bottomPadding: Metrics.px(12)
                    color: Theme.skin.text
                    text: `${modelData.title} · ${modelData.progress}`

                    ProgressMeter {
                        fraction: game.modelData.share
                        glides: false
                        width: parent.width
                        y: parent.height - game.bottomPadding
                    }
                }
            }
        }
    }

    TurnList {
        admin: page.admin
        child: page.child
        files: page.files
        picker: childPicker
    }

    ChildPicker {
        id: childPicker

        exceptId: page.child?.id ?? ""
        group: page.child?.group ?? ""
        profiles: page.profiles
    }

    component Tags: Flow {
        id: tags

        required property var cells

        Layout.fillWidth: true
        spacing: Metrics.px(4)
        visible: cells.length > 0

        Repeater {
            model: tags.cells

            StandingTag {
                required property TopicCell modelData

                Accessible.name: modelData.spoken
                standing: modelData.standing
                text: `${modelData.name} · ${modelData.percent}%`
            }
        }
    }
}
