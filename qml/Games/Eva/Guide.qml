pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.Eva

// EVA's help sheet. It tells only of what this board has.
HelpContent {
    id: guide

    required property EvaModel game
    readonly property string surgeRule: qsTr("Surge: make or set off a special crystal, and the new crystals often match by themselves!")
    readonly property string ruby: CrystalCatalog.picture(Kind.RUBY, Special.NONE)

    keys: [["1-5", qsTr("Choose a booster")], ["U", qsTr("Take it back")], ["P", qsTr("Pause")], ["M", qsTr("Map")]]

    HelpStep {
        pictures: [guide.ruby, guide.ruby, CrystalCatalog.picture(Kind.GOLD, Special.NONE), guide.ruby, "hand"]
        words: qsTr("Swap two neighbors to line up three crystals of a kind.")
    }
    HelpStep {
        pictures: ["👟", "→", "🎯"]
        relevant: !guide.game.zen
        words: qsTr("Reach the goal before your moves run out.")
    }
    ObstacleStep {
        aim: Aim.FROST
        idea: Idea.FROST
    }
    ObstacleStep {
        aim: Aim.VINE
        idea: Idea.VINE
    }
    ObstacleStep {
        aim: Aim.SHARD
        idea: Idea.SHARD
        pictures: [picture, "→", Qt.resolvedUrl("art/exit.svg")]
    }
    ObstacleStep {
        aim: Aim.STONE
        idea: Idea.STONE
    }
    ObstacleStep {
        aim: Aim.SHADOW
        idea: Idea.SHADOW
    }
    HelpStep {
        pictures: [CrystalCatalog.picture(Kind.AZURE, Special.NONE), "×", "4", "→", CrystalCatalog.picture(Kind.AZURE, Special.ROW)]
        words: qsTr("Four or five in a line, or in an L shape, make a special crystal. Match it to set it off.")
    }
    HelpStep {
        pictures: [CrystalCatalog.picture(Kind.AZURE, Special.ROW), "+", CrystalCatalog.picture(Kind.GOLD, Special.NOVA), "→", "💥"]
        relevant: guide.game.joinsSpecials
        words: IdeaCatalog.words[Idea.PAIR]
    }
    HelpStep {
        pictures: [CrystalCatalog.picture(Kind.AZURE, Special.RAINBOW), "+", guide.ruby, "→", "✨"]
        relevant: guide.game.joinsSpecials
        words: IdeaCatalog.words[Idea.RAINBOW]
    }
    HelpStep {
        pictures: [CrystalCatalog.picture(Kind.GOLD, Special.NOVA), "→", "🌊"]
        relevant: guide.game.surges
        words: guide.surgeRule
    }
    HelpStep {
        pictures: ["🔨", "⚡", "💣", "hand"]
        relevant: guide.game.inCampaign
        words: qsTr("Boosters help when you are stuck. Choose one, then tap a crystal.")
    }

    component ObstacleStep: HelpStep {
        required property int aim
        required property int idea
        readonly property string picture: GoalCatalog.aims[aim].picture

        pictures: [guide.ruby, "×", "3", "+", picture]
        relevant: guide.game.obstacles.includes(aim)
        words: IdeaCatalog.words[idea]
    }
}
