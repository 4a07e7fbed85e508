pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Ui

Dialog {
    id: dialog

    required property string saveFolder

    function showLicence(name: string, resource: string): void {
        licence.title = name;
        licenceText.text = Licences.text(resource);
        licence.open();
    }

    closable: true
    preferredWidth: 520
    title: qsTr("About Ratna Mela")

    AdaptiveRow {
        spacing: Metrics.px(14)

        Picture {
            Layout.preferredHeight: Metrics.px(72)
            Layout.preferredWidth: Metrics.px(72)
            source: "../../assets/icon.svg"
        }

        Note {
            color: Theme.skin.text
            size: 16
            text: qsTr("Version %1").arg(Application.version) + "\n" + qsTr("Puzzle games with no ads, accounts or real payments. Nothing leaves this computer.")
        }
    }

    Note {
        text: qsTr("Ratna Mela is free software under the GNU GPL, version 3 or later. It comes with no warranty.")
    }

    Note {
        text: qsTr("Made with Qt and PySide6 (LGPL 3 and GPL 3), Babel, ijson and msgspec (BSD 3-Clause), openpyxl and charset-normalizer (MIT), and Python (PSF licence). The fonts are cut from Baloo 2 and Noto (SIL Open Font License 1.1).") + " " + qsTr("The voice is synthetic. It was made with Kokoro-82M (Apache 2.0), and is played with miniaudio (MIT).")
    }

    Note {
        text: qsTr("Saves are kept in %1").arg(dialog.saveFolder)
        visible: dialog.saveFolder !== ""
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            size: 15
            text: qsTr("App licence")

            onClicked: dialog.showLicence(text, "LICENSE")
        }

        Button {
            Layout.fillWidth: true
            size: 15
            text: qsTr("Font licence")

            onClicked: dialog.showLicence(text, "qml/assets/fonts/OFL.txt")
        }
    }

    Dialog {
        id: licence

        closable: true
        preferredWidth: 640

        Note {
            id: licenceText
        }
    }
}
