pragma ComponentBehavior: Bound
import QtQuick
import Admin
import Ratna.Admin
import Ui

// Each child's daily playing time, with what is used of it today.
Section {
    id: page

    readonly property TimeLimitsModel limits: admin.timeLimits

    onOutdated: limits.showClass(group)

    TitleRow {
        title: qsTr("Daily playing time")
    }

    Note {
        text: qsTr("Mitthu gives notice five minutes before the end, allows up to five more to finish the level, and says goodbye. Work set by a teacher is not counted.")
    }

    LongList {
        id: list

        model: page.limits
        reserve: 190
        spacing: Metrics.px(10)

        delegate: TimeLimitCard {
            limits: page.limits
            width: list.rowWidth
        }
    }
}
