pragma ComponentBehavior: Bound

import QtQuick
import Ratna.Eva
import Ui

// The card that a win or a loss calls for, and where each leads.
Item {
    id: endings

    required property EvaModel game
    // A win's card waits while the world regains its colour, and while EVA tells of it.
    required property bool waiting
    readonly property bool won: game.verdict === Verdict.WON && !game.paused && !waiting

    signal mapWanted
    signal modesWanted

    LazyDialog {
        due: endings.won && endings.game.inCampaign

        VictoryCard {
            game: endings.game

            onFinished: toMenu => {
                const journeyIsOver = !endings.game.hasNext;
                endings.game.advance();
                if (toMenu)
                    endings.mapWanted();
                else if (journeyIsOver)
                    endings.modesWanted();
            }
        }
    }

    LazyDialog {
        due: endings.won && !endings.game.inCampaign

        ExpeditionCard {
            game: endings.game

            onFinished: toMenu => {
                endings.game.advance();
                if (toMenu)
                    endings.modesWanted();
            }
        }
    }

    LazyDialog {
        due: endings.game.verdict === Verdict.LOST && !endings.game.paused

        DefeatCard {
            game: endings.game

            onFinished: toMenu => {
                endings.game.restart();
                if (toMenu && endings.game.inCampaign)
                    endings.mapWanted();
                else if (toMenu)
                    endings.modesWanted();
            }
        }
    }
}
