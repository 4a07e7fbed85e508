import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

EndCard {
    id: card

    required property EvaModel game

    onward: game.hasNext ? qsTr("Next Level") : qsTr("Play on")
    onwardSymbol: game.hasNext ? "forward" : "more"
    spoken: [title, qsTranslate("Eva", game.scenery.chapter.praise)]
    stars: game.stars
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
        text: qsTranslate("Eva", card.game.scenery.chapter.praise)
    }

    EmojiParagraph {
        size: 15
        words: qsTr("Boosters returned: %1").arg(card.game.returned.map(booster => `${CrystalCatalog.boosters[booster].emoji} ${CrystalCatalog.boosters[booster].name}`).join(", "))
        visible: card.game.returned.length > 0
    }
}
