import QtQuick
import Ui

// The pause between the magic words and the answer.
Timer {
    function begin(): void {
        if (interval > 0)
            restart();
    }

    interval: Motion.ms(1500)
}
