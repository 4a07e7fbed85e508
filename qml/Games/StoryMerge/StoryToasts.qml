import QtQuick
import GameKit
import Ratna.StoryMerge
import Ui

// Tells of each move, in words and sounds. It lies over the chain, and so hides no text.
Item {
    id: toasts

    required property StoryMergeModel game
    // How far a tall one may reach above it.
    required property real headroom
    property alias main: main

    signal takenBack

    // In the middle, unless it is too tall for that, or the chain is at the window's foot.
    function topOf(toast: Item): real {
        return Math.min(Math.max((height - toast.height) / 2, -headroom), parent.height - y - toast.height);
    }

    Toast {
        id: main

        anchors.bottom: undefined
        room: toasts.width
        size: 14
        y: toasts.topOf(main)

        onActionChosen: toasts.takenBack()
        onActionChanged: secret.hide()
    }

    Toast {
        id: secret

        anchors.bottom: undefined
        room: toasts.width
        size: 14
        y: toasts.topOf(secret)
    }

    // The two share one place, so a secret waits until the move's own message has been seen.
    Timer {
        id: secretDue

        property list<string> messages

        interval: 1400
        repeat: true
        running: messages.length > 0 && !(main.visible && main.action)

        onTriggered: {
            main.hide();
            secret.show(messages.shift());
        }
    }

    Connections {
        function onMerged(source: int, target: int, level: int, points: int): void {
            const combo = toasts.game.combo;
            Audio.sound.play(combo > 1 ? `combo-${Math.min(combo, 8)}` : "bloom");
            if (level >= 2 || combo >= 3)
                Host.cheer();
            if (secret.visible)
                return;
            if (level >= 3)
                main.show(qsTr("The garden glows!"));
            else if (combo > 1)
                main.show(qsTr("Combo ×%1! +%2").arg(combo).arg(points));
            else
                main.show(qsTr("Merged %1 → %2").arg(toasts.game.tokens[level].icon).arg(toasts.game.tokens[level + 1].icon));
        }

        function onRefused(): void {
            Audio.sound.play("miss");
            secret.hide();
            main.say(qsTr("Drop on a neighboring tile."));
        }

        function onSecretFound(trophyId: string): void {
            const trophy = toasts.game.trophies.find(each => each.id === trophyId);
            Audio.sound.play("coins");
            secretDue.messages.push(qsTr("Secret trophy: %1").arg(`${trophy.icon} ${qsTranslate("StoryMerge", trophy.name)}`));
        }

        function onSwapped(): void {
            Audio.sound.play("slide");
            main.hide();
        }

        target: toasts.game
    }
}
