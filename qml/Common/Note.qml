import QtQuick

// Small print.
Paragraph {
    horizontalAlignment: Text.AlignLeft
    size: 14
}
