pragma ComponentBehavior: Bound
import QtQuick
import Ui

// Shows a class, and opens the list of classes. The empty name is for players who have none.
Button {
    id: choice

    required property list<string> groups
    required property string chosen
    property bool offersNoClass: true

    signal picked(name: string)

    function nameOf(group: string): string {
        return group || qsTr("Players with no class");
    }

    Accessible.name: qsTr("Class: %1").arg(nameOf(chosen))
    fill: Qt.tint(Theme.skin.surface, Theme.skin.control)
    text: `🏫 ${nameOf(chosen)}`

    onClicked: picker.open()

    LazyDialog {
        id: picker

        Dialog {
            id: dialog

            closable: true
            spacing: Metrics.px(6)
            title: qsTr("Choose a class")

            Repeater {
                model: choice.offersNoClass ? [...choice.groups, ""] : choice.groups

                MenuTile {
                    required property string modelData

                    emoji: modelData ? "🏫" : "👋"
                    text: choice.nameOf(modelData)
                    ticked: modelData === choice.chosen

                    onClicked: {
                        dialog.close();
                        choice.picked(modelData);
                    }
                }
            }
        }
    }
}
