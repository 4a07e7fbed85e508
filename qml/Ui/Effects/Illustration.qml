import QtQuick

// A picture that tells something, as words do, and so should not be covered.
Item {
    Accessible.role: Accessible.Graphic
}
