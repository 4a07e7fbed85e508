import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

// A new chapter, or a milestone trophy.
Dialog {
    id: dialog

    required property StoryMergeModel game
    readonly property var news: game.dialog
    readonly property var chapter: StoryTexts.chapters[news.chapter - 1]

    emblem: chapter?.icon ?? "🏆"
    firstFocus: onward
    spoken: `${title}. ${news.chapter ? chapter.text : ""}`
    title: chapter?.title ?? qsTr("%1 points reached!").arg(news.points)

    onAboutToShow: Audio.sound.play(chapter ? "chapter" : "win")
    onAboutToHide: game.dismissDialog()

    Paragraph {
        size: 18
        text: dialog.chapter?.text ?? (dialog.news.id ? qsTr("You unlocked the trophy %1.").arg(StoryTexts.trophyName(dialog.news.id)) : "")
    }

    Button {
        id: onward

        Layout.fillWidth: true
        primary: true
        text: qsTr("Continue")

        onClicked: dialog.close()
    }
}
