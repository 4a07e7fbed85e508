pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

// A class's name and settings, which go to every computer with the stick.
Section {
    id: page

    readonly property ClassModel shown: admin.shownClass
    readonly property ClassSettings settings: shown.settings

    function limits(counts: list<int>): var {
        return counts.map(count => ({
                    code: String(count),
                    name: count ? String(count) : qsTr("Any")
                }));
    }

    Note {
        size: 16
        text: qsTr("These settings are for a class. Choose one in the side bar.")
        visible: page.group === ""
    }

    TitleRow {
        title: page.group
        visible: page.group !== ""

        Action {
            symbol: "edit"
            text: qsTr("Rename")

            onClicked: renamer.begin(page.group, false)
        }

        Action {
            text: qsTr("Promote")

            onClicked: renamer.begin(page.shown.promotedName, true)
        }

        Action {
            ink: Theme.skin.danger
            symbol: "bin"
            text: qsTr("Delete the class")

            onClicked: question.open()
        }
    }

    Columns {
        least: 370
        visible: page.group !== ""

        Sheet {
            Layout.fillHeight: true
            title: qsTr("Turns")

            Note {
                text: qsTr("After whichever comes first, at a natural pause, it is the next child's turn.")
            }

            Choice {
                chosen: String(page.settings.turnLessons)
                label: qsTr("Lessons in a turn")
                options: page.limits([0, 1, 2, 3, 5])

                onPicked: code => page.shown.setTurnLessons(Number(code))
            }

            Choice {
                chosen: String(page.settings.turnMinutes)
                label: qsTr("Minutes in a turn")
                options: page.limits([0, 5, 10, 15, 30])

                onPicked: code => page.shown.setTurnMinutes(Number(code))
            }

            Toggle {
                detail: qsTr("The fair opens once the set work is done")
                on: page.settings.freePlay
                text: qsTr("Free play")

                onClicked: page.shown.setFreePlay(!on)
            }

            Toggle {
                on: page.settings.shop
                text: qsTr("Gem Flip's demo shop")

                onClicked: page.shown.setShop(!on)
            }
        }

        Sheet {
            Layout.fillHeight: true
            title: qsTr("For every child")

            Choice {
                chosen: page.settings.language
                label: qsTr("Language")
                options: [voice.options[0], ...Languages.all]

                onPicked: code => page.shown.setLanguage(code)
            }

            OnOrOff {
                id: voice

                chosen: page.settings.readAloud
                label: qsTr("Voice")

                onPicked: code => page.shown.setReadAloud(code)
            }

            OnOrOff {
                chosen: page.settings.music
                label: qsTr("Music")

                onPicked: code => page.shown.setMusic(code)
            }

            OnOrOff {
                chosen: page.settings.relaxedTiming
                label: qsTr("No hurry")

                onPicked: code => page.shown.setRelaxedTiming(code)
            }
        }
    }

    Dialog {
        id: renamer

        property bool promoting: false
        property int problem: NameProblem.NONE

        function begin(suggestion: string, promote: bool): void {
            promoting = promote;
            problem = NameProblem.NONE;
            name.text = suggestion;
            name.input.selectAll();
            open();
        }

        function save(): void {
            InputMethod.commit();
            problem = page.shown.rename(name.text, promoting);
            if (problem === NameProblem.NONE)
                close();
        }

        closable: true
        firstFocus: name.input
        title: promoting ? qsTr("Promote the class") : qsTr("Rename the class")

        Note {
            text: qsTr("The children keep their pictures and their progress. The set work ends.")
            visible: renamer.promoting
        }

        LabeledField {
            id: name

            label: qsTr("New name of the class")

            onAccepted: renamer.save()
        }

        ErrorLabel {
            text: renamer.problem === NameProblem.NONE ? "" : renamer.problem === NameProblem.TAKEN ? qsTr("Another class has that name. Promote or rename that one first.") : qsTr("Give the class a name of up to %1 characters.").arg(page.profiles.nameLimit)
        }

        Button {
            Layout.fillWidth: true
            primary: true
            text: qsTr("Save")

            onClicked: renamer.save()
        }
    }

    ConfirmDialog {
        id: question

        action: qsTr("Yes, delete")
        message: qsTr("Every child in %1 and all their progress will be removed, and a sync removes them from the other computers too. This can't be undone, so back them up first.").arg(page.group)
        title: qsTr("Delete the class?")

        onConfirmed: page.shown.deleteClass()
    }

    component Choice: SegmentedChoice {
        labelled: true
        size: 14
    }
    component OnOrOff: Choice {
        options: [
            {
                code: "",
                name: qsTr("Child's choice")
            },
            {
                code: "on",
                name: qsTr("On")
            },
            {
                code: "off",
                name: qsTr("Off")
            }
        ]
    }
}
