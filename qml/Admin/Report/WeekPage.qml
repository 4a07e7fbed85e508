pragma ComponentBehavior: Bound
import QtQuick
import Admin
import Ratna.Admin
import Ui

// What to act on, and then each strand as a chart.
Section {
    id: page

    readonly property ClassResults report: admin.reports.report
    readonly property bool hasWork: Boolean(report?.finished.length || report?.unfinished.length)
    property int weeksBack: 0

    signal childWanted(profileId: string)

    function save(suffix: string): void {
        if (report.size)
            files.save(group, suffix, file => admin.reports.saveClass(group, weeksBack, file));
        else
            files.explain(FileProblem.NOBODY);
    }

    onOutdated: admin.reports.showClass(group, weeksBack)
    onWeeksBackChanged: outdated()

    TitleRow {
        title: `${page.report?.title ?? ""} · ${page.report?.week ?? ""}`

        Action {
            symbol: page.weeksBack ? "forward" : "back"
            text: page.weeksBack ? qsTr("Back to this week") : qsTr("Last week")

            onClicked: page.weeksBack = 1 - page.weeksBack

            DoubleTapGuard {}
        }

        Action {
            symbol: "print"
            text: qsTr("Save PDF")

            onClicked: page.save("pdf")
        }

        Action {
            text: qsTr("Save CSV")

            onClicked: page.save("csv")
        }
    }

    ErrorLabel {
        text: page.admin.reports.clockIsWrong ? qsTr("This computer's date is wrong, so the weeks are too. Set its clock.") : ""
    }

    ErrorLabel {
        text: page.report?.caution ?? ""
    }

    FontWarning {
        names: page.report?.withoutFont ?? []
    }

    Columns {
        least: 245
        most: 3

        RollCall {
            empty: qsTr("Everyone has had a turn.")
            pupils: page.report?.absent ?? []
            title: qsTr("No turn")
            tint: "#b3123c"
        }

        RollCall {
            empty: page.hasWork ? qsTr("Nobody has finished yet.") : qsTr("No work is set.")
            others: page.report?.unfinished ?? []
            othersTitle: qsTr("Not yet finished")
            pupils: page.report?.finished ?? []
            title: qsTr("Finished the set work")
            tint: "#17854a"
        }

        RollCall {
            empty: qsTr("Nobody has mastered a new lesson.")
            pupils: page.report?.movedOn ?? []
            title: qsTr("Moved on")
            tint: Theme.skin.accent
        }
    }

    Heading {
        size: 20
        text: qsTr("Small groups that need help")
    }

    Note {
        size: 16
        text: page.report?.noNeeds ?? ""
        visible: needs.count === 0
    }

    Columns {
        visible: needs.count > 0

        Repeater {
            id: needs

            model: page.report?.needs ?? []

            NeedCard {
                canGive: page.group !== ""

                onChildWanted: profileId => page.childWanted(profileId)
                onGiven: page.admin.work.give(modelData.code, Array.from(modelData.pupils, pupil => pupil.id))
            }
        }
    }

    Heading {
        size: 20
        text: qsTr("How the class stands")
    }

    StandingKey {}

    Columns {
        Repeater {
            model: page.report?.charts ?? []

            StrandChartCard {
                size: page.report?.size ?? 0
            }
        }
    }

    Note {
        text: page.report?.method ?? ""
    }

    component RollCall: RollCallCard {
        size: page.report?.size ?? 0

        onChildWanted: profileId => page.childWanted(profileId)
    }
}
