pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import GameKit
import Ratna.Shell
import Shell
import Ui

// What a child sees of the daily playing time: Mitthu's notices, and then his goodbye.
Item {
    id: root

    required property GamesModel games
    required property PlayingTimeModel playingTime
    required property ProfilesModel profiles

    function tell(line: string): void {
        if (!Host.announce(line))
            notice.say(line);
    }

    function announce(): void {
        switch (playingTime.phase) {
        case TimePhase.NEARLY_OVER:
            tell(qsTr("Today's playing time is nearly over. Just a few more minutes!"));
            break;
        case TimePhase.LAST_LEVEL:
            if (!games.current?.finished)
                tell(qsTr("Time is up. Finish this one, and then we will say bye-bye."));
            break;
        case TimePhase.LAST_MINUTE:
            tell(qsTr("One last minute! You can go on from here tomorrow."));
            break;
        default:
            notice.hide();
        }
    }

    // Later, since the first page would send Mitthu off as it opens.
    Component.onCompleted: Qt.callLater(announce)

    Loader {
        active: root.playingTime.phase === TimePhase.GOODBYE

        sourceComponent: Goodbye {
            othersPlay: root.profiles.shown && root.profiles.count > 1
        }
    }

    // For a player who has sent Mitthu away.
    Toast {
        id: notice

        // Beside the overlay, so that it shows over a dialog and is not taken for one.
        parent: root.T.Overlay.overlay.parent
        z: root.T.Overlay.overlay.z + 2
    }

    Connections {
        function onFriendLeft(): void {
            root.tell(qsTr("Your friend's playing time is over for today."));
        }

        function onPhaseChanged(): void {
            root.announce();
        }

        target: root.playingTime
    }
}
