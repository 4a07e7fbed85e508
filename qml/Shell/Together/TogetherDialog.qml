pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Together
import Shell
import Ui

// "Play together": first the friend's picture, and then the game's.
Dialog {
    id: dialog

    required property TogetherModel together
    readonly property list<DuoGame> games: together.games
    // Empty until a friend has been chosen.
    property string friendId
    property string friendEmoji
    readonly property bool hasFriend: friendId !== ""
    // The tile that the hand is on.
    property int pointed: 0

    function choose(id: string, emoji: string): void {
        friendId = id;
        friendEmoji = emoji;
        pointed = 0;
        tapGuard.raise();
        takeFocus();
    }

    function start(gameId: string, withId: string): void {
        close();
        together.start(gameId, withId);
    }

    closable: true
    firstFocus: !hasFriend ? friends.first : tiles.count ? tiles.itemAt(0) : null
    preferredWidth: 660
    spacing: Metrics.px(10)
    spoken: [question.text]
    title: qsTr("Play together")

    onAboutToShow: {
        friendId = "";
        pointed = 0;
        together.refresh();
        friends.positionViewAtBeginning();
    }
    onOpened: takeFocus()

    RowLayout {
        spacing: Metrics.px(6)

        SeatBadge {
            emoji: Player.avatar
            seat: 0
        }

        // The empty seat asks who will fill it. Once it is filled, it leads back to the friends.
        Pressable {
            enabled: dialog.hasFriend
            radius: height / 2
            text: qsTr("Choose another friend")

            background: SeatBadge {
                emoji: dialog.hasFriend ? dialog.friendEmoji : "❓"
                seat: 1
            }

            onClicked: dialog.choose("", "")
        }

        Paragraph {
            id: question

            color: Theme.skin.text
            horizontalAlignment: Text.AlignLeft
            leftPadding: Metrics.px(4)
            lineHeight: 0.85
            size: Metrics.narrow ? 15 : 18
            text: dialog.hasFriend ? qsTr("Which game will you play together?") : qsTr("Who will play with you? Tap their picture.")
            weight: Font.Bold
        }
    }

    AdaptiveRow {
        stacked: dialog.width < Metrics.font(560)
        visible: !dialog.hasFriend && dialog.games.some(game => game.waiting)

        Repeater {
            model: dialog.games.filter(game => game.waiting)

            WaitingRound {
                Layout.fillWidth: true

                onClicked: dialog.start(modelData.id, modelData.waiting.id)
            }
        }
    }

    FriendGrid {
        id: friends

        model: dialog.together.friends
        visible: !dialog.hasFriend

        onChosen: friend => {
            whom.performed();
            dialog.choose(friend.id, friend.emoji);
        }
    }

    AdaptiveRow {
        id: row

        spacing: Metrics.px(8)
        stacked: dialog.width < Metrics.font(560)
        uniformCellWidths: true
        visible: dialog.hasFriend

        Repeater {
            id: tiles

            model: dialog.games

            DuoTile {
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                upright: !row.stacked

                onClicked: {
                    which.performed();
                    dialog.start(modelData.id, dialog.friendId);
                }
            }
        }
    }

    TapGuard {
        id: tapGuard

        parent: dialog.contentItem
    }

    // The hand goes from tile to tile, or it would seem to say which one to choose.
    Timer {
        interval: 2200
        repeat: true
        running: (whom.active || which.active) && Motion.lively

        onTriggered: dialog.pointed = (dialog.pointed + 1) % Math.max(1, dialog.hasFriend ? tiles.count : Math.min(friends.count, friends.columns))
    }

    Choice {
        id: whom

        mechanic: "together/friend"
        relevant: dialog.opened && !dialog.hasFriend
    }

    Choice {
        id: which

        mechanic: "together/game"
        relevant: dialog.opened && dialog.hasFriend
    }

    component Choice: Demonstration {
        inDialog: true
        main: true
        target: !dialog.pointed ? dialog.firstFocus : dialog.hasFriend ? tiles.itemAt(dialog.pointed) : friends.tileAt(dialog.pointed)
        // The dialog has just said it.
        voiced: false
        words: question.text
    }
}
