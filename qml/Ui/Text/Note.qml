import QtQuick
import Ui

// Small print.
Paragraph {
    horizontalAlignment: Text.AlignLeft
    size: 14
}
