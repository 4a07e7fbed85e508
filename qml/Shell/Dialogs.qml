pragma ComponentBehavior: Bound
import QtQuick
import Common
import Ratna.Shell

// The shell's dialogs, which any page opens by name through `Player.ask`.
Item {
    id: root

    required property GamesModel games
    required property GateModel gate
    required property ProfilesModel profiles
    required property PuzzlesModel puzzles
    required property SavesModel saves
    required property VisitModel visit
    required property Guide guide
    required property bool fullScreen
    // Whether the gate was asked for only to reset the open game.
    property bool resetting: false

    function open(name: string): void {
        resetting = name === "reset-game";
        if (name === "profiles" && visit.asksWho)
            visit.askWho();
        else
            ({
                    "settings": settings,
                    "profiles": root.profiles.shown ? players : settings,
                    "about": about,
                    "help": help,
                    "today": today,
                    "code": code,
                    "corner": entrance,
                    "reset-game": entrance,
                    "save-fault": saveFault,
                    "no-voice": noVoice
                })[name].open();
    }

    LazyDialog {
        id: settings

        SettingsDialog {
            changeable: root.profiles.shown
            fullScreen: root.fullScreen
            gameOpen: root.games.currentId !== ""
            kiosk: root.visit.kiosk
        }
    }

    LazyDialog {
        id: players

        ProfilesDialog {
            editable: !root.visit.kiosk
            profiles: root.profiles
        }
    }

    LazyDialog {
        id: about

        AboutDialog {
            saveFolder: root.visit.kiosk ? "" : root.saves.folder
        }
    }

    LazyDialog {
        id: help

        HelpSheet {
            guide: root.guide
        }
    }

    LazyDialog {
        id: today

        TodayDialog {
            puzzles: root.puzzles
        }
    }

    LazyDialog {
        id: code

        CodeDialog {
            puzzles: root.puzzles
        }
    }

    LazyDialog {
        id: entrance

        GateDialog {
            gate: root.gate
        }
    }

    LazyDialog {
        id: saveFault

        SaveFaultDialog {
            saves: root.saves
        }
    }

    LazyDialog {
        id: noVoice

        Notice {
            emblem: "🔈"
            message: qsTr("This computer has no voice for this language. A grown-up can add one:") + "\n" + (({
                        windows: qsTr("in Settings, open Time & language, then Speech, and add the voice."),
                        osx: qsTr("in System Settings, open Accessibility, then Spoken Content, and add the voice.")
                    })[Qt.platform.os] ?? qsTr("install the packages speech-dispatcher and speech-dispatcher-espeak-ng."))
            title: qsTr("No voice to read with")
        }
    }

    LazyDialog {
        id: resetQuestion

        Confirmation {
            action: qsTr("Yes, reset")
            message: qsTr("%1 will start this game from the beginning. This can't be undone.").arg(Player.name)
            title: qsTr("Reset progress?")

            // Later, since locking may end the player's turn, and the game must be reset first.
            onClosed: Qt.callLater(root.gate.lock)
            onConfirmed: root.games.resetCurrent()
        }
    }

    Loader {
        id: corner
    }

    Connections {
        function onDialogRequested(name: string): void {
            root.open(name);
        }

        target: Player
    }

    Connections {
        function onOpenChanged(): void {
            entrance.close();
            settings.close();
            if (!root.gate.open) {
                corner.source = "";
                resetQuestion.close();
            } else if (root.resetting) {
                resetQuestion.open();
            } else {
                corner.setSource("../Corner/Corner.qml", Object.assign({
                    games: root.games,
                    gate: root.gate,
                    kiosk: root.visit.kiosk,
                    profiles: root.profiles
                }, root.gate.corner()));
            }
        }

        target: root.gate
    }
}
