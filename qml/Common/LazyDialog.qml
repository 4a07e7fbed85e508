import QtQuick

// Builds its dialog when that is first opened.
Loader {
    default property Component dialog

    function open(): void {
        active = true;
        (item as Dialog).open();
    }

    active: false
    sourceComponent: dialog
}
