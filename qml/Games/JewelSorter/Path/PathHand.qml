import QtQuick
import GameKit
import Ratna.JewelSorter

// The hand takes one piece to its box, and that try then counts as hinted.
Demonstration {
    id: hand

    required property JewelSorterModel game
    required property PathField field
    readonly property int arrangement: field.table.arrangement
    // Keeps what a friend has been shown apart from what the player has.
    property string learner
    // Chosen as the hand comes, so that picking up other pieces doesn't give those away too.
    property int piece: -1

    function choosePiece(): void {
        piece = !active ? -1 : arrangement === Arrangement.ODD ? field.pieces.findIndex(each => each.box >= 0) : field.cursor;
    }

    dropTarget: target ? field.gulperAt(field.pieces[piece]?.box ?? -1) : null
    givesAway: true
    main: true
    mastered: arrangement === Arrangement.SORT && game.levels[0].stars > 0
    mechanic: learner + "jewel-sorter/" + ({
            [Arrangement.SORT]: "sort",
            [Arrangement.HOOPS]: "hoops",
            [Arrangement.ODD]: "odd",
            [Arrangement.ORDER]: "order"
        })[arrangement]
    ready: !game.path.roundIsOver
    target: piece < 0 ? null : field.pieceAt(piece)
    words: qsTr("This one goes here. Now you try!")

    onActiveChanged: choosePiece()
    onShown: if (piece >= 0)
        game.path.noteHelp(piece)
}
