pragma Singleton

import QtQuick
import Ratna.Shell

// How a profile looks and what it is called.
QtObject {
    readonly property var animals: ({
            tiger: ["🐯", qsTr("Tiger")],
            peacock: ["🦚", qsTr("Peacock")],
            elephant: ["🐘", qsTr("Elephant")],
            monkey: ["🐵", qsTr("Monkey")],
            parrot: ["🦜", qsTr("Parrot")],
            rabbit: ["🐰", qsTr("Rabbit")],
            panda: ["🐼", qsTr("Panda")],
            lion: ["🦁", qsTr("Lion")],
            butterfly: ["🦋", qsTr("Butterfly")],
            turtle: ["🐢", qsTr("Turtle")],
            dolphin: ["🐬", qsTr("Dolphin")],
            owl: ["🦉", qsTr("Owl")]
        })

    function emoji(avatar: string): string {
        return animals[avatar]?.[0] ?? "";
    }

    function animal(avatar: string): string {
        return animals[avatar][1];
    }

    function displayName(profile: PlayerInfo): string {
        return profile.name || (profile.isGuest ? qsTr("Guest") : qsTr("Player"));
    }

    function tooMany(limit: int): string {
        return qsTr("One computer holds at most %1 players. Delete an old class first.").arg(limit);
    }

    function fullName(profile: PlayerInfo): string {
        return displayName(profile) + (profile.roll ? ", " + qsTr("Roll no. %1").arg(profile.roll) : "");
    }
}
