pragma Singleton
import QtQuick

// Makes a drawing into an Image's source. It is painted once, and costs no shader on either renderer.
QtObject {
    function url(width: real, height: real, body: string): url {
        return "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`);
    }

    // SVG has no place for a colour's alpha.
    function paint(shade: color): string {
        return String(Qt.alpha(shade, 1));
    }
}
