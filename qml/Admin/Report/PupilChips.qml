pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

// Children, each of whom leads to their page.
Flow {
    id: chips

    required property list<Pupil> pupils

    signal chosen(profileId: string)

    Layout.fillWidth: true
    spacing: Metrics.px(4)
    visible: pupils.length > 0

    Repeater {
        model: chips.pupils

        Button {
            id: chip

            required property Pupil modelData

            fill: Theme.skin.well
            horizontalPadding: Metrics.px(8)
            text: `${modelData.name} ${modelData.remark}`.trim()
            width: Math.min(Math.ceil(implicitWidth), chips.width)

            contentItem: RowLayout {
                Emoji {
                    size: Metrics.px(20)
                    text: chip.modelData.emoji
                }

                Label {
                    Accessible.ignored: true
                    Layout.fillWidth: true
                    size: 14
                    text: chip.text
                    weight: Font.DemiBold
                }
            }

            onClicked: chips.chosen(modelData.id)
        }
    }
}
