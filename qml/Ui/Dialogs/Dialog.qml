pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Ui

// A modal card. It holds the keyboard while open, and gives it back.
T.Popup {
    id: dialog

    default property alias body: column.data
    property string title
    // A large emoji above the title.
    property string emblem
    property alias emblemMotion: emblemPicture.transform
    property bool closable: false
    property bool escapable: true
    // What its speaker button reads. Empty for no button.
    property list<string> spoken
    property real preferredWidth: 420
    property Item firstFocus: null
    readonly property bool centred: !closable

    // Escape or the close button, as against a choice.
    signal dismissed

    function dismiss(): void {
        close();
        dismissed();
    }

    function takeFocus(): void {
        (firstFocus ?? closer).forceActiveFocus();
    }

    anchors.centerIn: parent
    closePolicy: T.Popup.NoAutoClose
    focus: true
    height: Math.min(implicitContentHeight, Metrics.windowHeight - Metrics.px(20))
    modal: true
    parent: T.Overlay.overlay
    popupType: T.Popup.Item
    spacing: Metrics.px(12)
    width: Math.min(Metrics.font(preferredWidth), Metrics.windowWidth - Metrics.px(20))

    T.Overlay.modal: Rectangle {
        color: Theme.skin.veil

        Behavior on opacity {
            NumberAnimation {
                duration: Motion.ms(160)
            }
        }
    }
    background: Panel {
        radius: Metrics.px(26)
    }
    contentItem: FocusScope {
        id: sheet

        readonly property int padding: Metrics.px(Metrics.narrow ? 16 : 22)

        function moveFocus(forward: bool): void {
            Window.activeFocusItem?.nextItemInFocusChain(forward).forceActiveFocus();
        }

        Accessible.name: dialog.title
        Accessible.role: Accessible.Dialog
        focus: true
        implicitHeight: column.implicitHeight + 2 * padding

        Keys.onDownPressed: moveFocus(true)
        Keys.onEscapePressed: if (dialog.escapable)
            dialog.dismiss()
        Keys.onLeftPressed: moveFocus(false)
        Keys.onRightPressed: moveFocus(true)
        Keys.onUpPressed: moveFocus(false)

        ScrollArea {
            id: scroller

            anchors.fill: parent
            anchors.margins: sheet.padding / 2
            contentHeight: column.implicitHeight + sheet.padding

            ColumnLayout {
                id: column

                spacing: dialog.spacing
                width: scroller.width - sheet.padding
                x: sheet.padding / 2
                y: sheet.padding / 2

                Emoji {
                    id: emblemPicture

                    Layout.alignment: Qt.AlignHCenter
                    size: Metrics.px(48)
                    text: dialog.emblem
                    visible: dialog.emblem !== ""
                }

                RowLayout {
                    EmojiLabel {
                        Accessible.role: Accessible.Heading
                        Layout.fillWidth: true
                        Layout.leftMargin: dialog.centred && dialog.spoken.length && dialog.width >= Metrics.font(420) ? Metrics.target : 0
                        horizontalAlignment: dialog.centred ? Text.AlignHCenter : Text.AlignLeft
                        size: Metrics.narrow && (dialog.closable || Metrics.crowded) ? 21 : 26
                        words: dialog.title
                        weight: Font.ExtraBold
                    }

                    Loader {
                        active: dialog.spoken.length > 0
                        visible: active

                        sourceComponent: SpeakButton {
                            inDialog: true
                            lines: dialog.spoken
                        }
                    }

                    IconButton {
                        id: closer

                        symbol: "close"
                        text: qsTr("Close")
                        visible: dialog.closable

                        onClicked: dialog.dismiss()
                    }
                }
            }
        }

        TapGuard {
            id: tapGuard
        }
    }
    enter: Transition {
        NumberAnimation {
            duration: Motion.ms(140)
            from: 0
            property: "opacity"
            to: 1
        }
        // Not the popup itself: placed while it is scaled, it would stay a few pixels off centre.
        NumberAnimation {
            duration: Motion.ms(240)
            easing.type: Easing.OutBack
            from: 0.88
            property: "scale"
            targets: [dialog.background, sheet]
            to: 1
        }
    }

    // A dialog above this one has closed.
    onActiveFocusChanged: if (activeFocus)
        tapGuard.raise()
    onAboutToShow: {
        Speech.stop();
        tapGuard.raise();
        scroller.contentY = 0;
    }
    onVisibleChanged: if (visible)
        takeFocus()
}
