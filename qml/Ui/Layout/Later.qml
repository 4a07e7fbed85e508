import QtQuick

// `Qt.callLater` for an item that may go first. A function of its would still be called, and fail.
QtObject {
    signal due

    function request(): void {
        Qt.callLater(due);
    }
}
