import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

// A new chapter, or a milestone trophy.
Dialog {
    id: dialog

    required property StoryMergeModel game
    readonly property Chapter chapter: game.newChapter
    readonly property TrophyRecord trophy: game.newTrophy
    readonly property string story: chapter ? qsTranslate("StoryMerge", chapter.text) : ""

    emblem: chapter?.icon ?? "🏆"
    firstFocus: onward
    spoken: [title, story]
    title: chapter ? qsTranslate("StoryMerge", chapter.title) : qsTr("%1 points reached!").arg(trophy?.points ?? 0)

    onAboutToShow: Audio.sound.play(chapter ? "chapter" : "win")
    onAboutToHide: game.dismissNews()

    GoOn {
        popup: dialog
    }

    EmojiParagraph {
        size: 18
        words: dialog.trophy ? qsTr("You unlocked the trophy %1.").arg(`${dialog.trophy.icon} ${qsTranslate("StoryMerge", dialog.trophy.name)}`) : dialog.story
    }

    Button {
        id: onward

        Layout.fillWidth: true
        primary: true
        symbol: "forward"
        text: qsTr("Continue")

        onClicked: dialog.close()
    }
}
