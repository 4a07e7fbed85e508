import QtQuick
import GameKit
import Ratna.Eva
import Ui

EndCard {
    id: card

    required property EvaModel game
    required property string praise
    readonly property var returned: game.returned

    onward: game.level < game.levelCount ? qsTr("Next Level") : ""
    title: qsTr("Victory!")

    onAboutToShow: fanfare.play()

    WinStars {
        id: fanfare

        earned: card.game.stars
        size: Metrics.px(64)
    }

    Paragraph {
        color: Theme.gold
        size: 26
        text: qsTr("Score: %1").arg(card.game.score)
        weight: Font.ExtraBold
    }

    Paragraph {
        color: "white"
        size: 17
        text: card.praise
    }

    Paragraph {
        size: 15
        text: qsTr("You get back: %1").arg(card.returned.map(booster => `${CrystalCatalog.boosterEmoji[booster]} ${CrystalCatalog.boosters[booster]}`).join(", "))
        visible: card.returned.length > 0
    }
}
