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

    function announce(): void {
        switch (playingTime.phase) {
        case TimePhase.NEARLY_OVER:
            notice.say(qsTr("Today's playing time is nearly over. Just a few more minutes!"));
            break;
        case TimePhase.LAST_LEVEL:
            if (!games.current?.finished)
                notice.say(qsTr("Time is up. Finish this one, and then we will say bye-bye."));
            break;
        case TimePhase.LAST_MINUTE:
            notice.say(qsTr("One last minute! You can go on from here tomorrow."));
            break;
        default:
            notice.hide();
        }
    }

    Component.onCompleted: announce()

    Loader {
        active: root.playingTime.phase === TimePhase.GOODBYE

        sourceComponent: Goodbye {
            othersPlay: root.profiles.shown && root.profiles.count > 1
        }
    }

    // Not left to the host, who may be switched off, or cut it short with praise.
    Toast {
        id: notice

        // Beside the overlay, so that it shows over a dialog and is not taken for one.
        parent: root.T.Overlay.overlay.parent
        size: 18
        z: root.T.Overlay.overlay.z + 2

        Mitthu {
            anchors.bottom: parent.top
            anchors.bottomMargin: -Metrics.px(8)
            talking: Speech.words !== ""
            width: Metrics.px(72)
            x: Metrics.px(10)
        }
    }

    Connections {
        function onFriendLeft(): void {
            notice.say(qsTr("Your friend's playing time is over for today."));
        }

        function onPhaseChanged(): void {
            root.announce();
        }

        target: root.playingTime
    }
}
