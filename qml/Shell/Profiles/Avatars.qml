pragma Singleton

import QtQuick
import Ratna.Shell

// How a profile looks and what it is called.
QtObject {
    // By the ids in avatars.py.
    readonly property var names: ({
            "tiger": qsTr("Tiger"),
            "peacock": qsTr("Peacock"),
            "elephant": qsTr("Elephant"),
            "monkey": qsTr("Monkey"),
            "parrot": qsTr("Parrot"),
            "rabbit": qsTr("Rabbit"),
            "panda": qsTr("Panda"),
            "lion": qsTr("Lion"),
            "butterfly": qsTr("Butterfly"),
            "turtle": qsTr("Turtle"),
            "dolphin": qsTr("Dolphin"),
            "owl": qsTr("Owl"),
            "mango": qsTr("Mango"),
            "kite": qsTr("Kite"),
            "train": qsTr("Train"),
            "sunflower": qsTr("Sunflower"),
            "frog": qsTr("Frog"),
            "rainbow": qsTr("Rainbow"),
            "football": qsTr("Football"),
            "giraffe": qsTr("Giraffe"),
            "watermelon": qsTr("Watermelon"),
            "rocket": qsTr("Rocket"),
            "ladybird": qsTr("Ladybird"),
            "drum": qsTr("Drum"),
            "fish": qsTr("Fish"),
            "moon": qsTr("Moon"),
            "grapes": qsTr("Grapes"),
            "bus": qsTr("Bus"),
            "penguin": qsTr("Penguin"),
            "balloon": qsTr("Balloon"),
            "bee": qsTr("Bee"),
            "ice-cream": qsTr("Ice cream"),
            "boat": qsTr("Boat"),
            "octopus": qsTr("Octopus"),
            "crown": qsTr("Crown"),
            "horse": qsTr("Horse"),
            "strawberry": qsTr("Strawberry"),
            "bicycle": qsTr("Bicycle"),
            "duck": qsTr("Duck"),
            "umbrella": qsTr("Umbrella"),
            "cat": qsTr("Cat"),
            "pineapple": qsTr("Pineapple"),
            "helicopter": qsTr("Helicopter"),
            "crab": qsTr("Crab"),
            "rose": qsTr("Rose"),
            "camel": qsTr("Camel"),
            "bell": qsTr("Bell"),
            "zebra": qsTr("Zebra"),
            "carrot": qsTr("Carrot"),
            "tractor": qsTr("Tractor"),
            "whale": qsTr("Whale"),
            "guitar": qsTr("Guitar"),
            "squirrel": qsTr("Squirrel"),
            "apple": qsTr("Apple"),
            "palm": qsTr("Palm tree"),
            "flamingo": qsTr("Flamingo"),
            "cake": qsTr("Cake"),
            "fox": qsTr("Fox"),
            "bat": qsTr("Cricket bat"),
            "rooster": qsTr("Rooster"),
            "corn": qsTr("Corn"),
            "mushroom": qsTr("Mushroom"),
            "hedgehog": qsTr("Hedgehog"),
            "banana": qsTr("Banana"),
            "cactus": qsTr("Cactus"),
            "bear": qsTr("Bear"),
            "aeroplane": qsTr("Aeroplane"),
            "cherries": qsTr("Cherries"),
            "snowman": qsTr("Snowman"),
            "lamp": qsTr("Diya"),
            "swan": qsTr("Swan"),
            "rickshaw": qsTr("Rickshaw")
        })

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
