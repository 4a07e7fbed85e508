pragma ComponentBehavior: Bound
import QtQuick
import GameKit
import Ratna.Shell
import Ui

// The shell's dialogs, which any page opens through `Navigation.open`.
Item {
    id: root

    required property LazyModel album
    required property GamesModel games
    required property AdminLockModel adminLock
    required property PlayingTimeModel playingTime
    required property ProfilesModel profiles
    required property PuzzlesModel puzzles
    required property LazyModel together
    required property SavesModel saves
    required property VisitModel visit
    required property HelpContent guide
    required property bool fullScreen
    // Whether the lock was asked for only to reset the open game.
    property bool resetting: false
    // Or from the goodbye, to add playing time.
    property bool addingTime: false

    function open(destination: int): void {
        resetting = destination === Navigation.ResetGame;
        addingTime = destination === Navigation.MoreTime;
        if (destination === Navigation.Profiles && visit.asksWho)
            visit.askWho();
        else
            ({
                    [Navigation.Settings]: settings,
                    [Navigation.Profiles]: root.profiles.shown ? players : settings,
                    [Navigation.About]: about,
                    [Navigation.Help]: help,
                    [Navigation.Today]: today,
                    [Navigation.Album]: stickers,
                    [Navigation.Code]: code,
                    [Navigation.Together]: pairing,
                    [Navigation.Admin]: entrance,
                    [Navigation.MoreTime]: entrance,
                    [Navigation.ResetGame]: entrance,
                    [Navigation.SaveFault]: saveFault
                })[destination].open();
    }

    LazyDialog {
        id: settings

        SettingsDialog {
            changeable: root.profiles.shown
            fullScreen: root.fullScreen
            gameOpen: root.games.currentId !== "" && !root.games.together
            kiosk: root.visit.kiosk
        }
    }

    LazyDialog {
        id: players

        ProfilesDialog {
            // A new player would be a way round the daily playing time.
            editable: !root.visit.kiosk && !root.playingTime.limited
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

    AlbumLoader {
        id: stickers

        album: root.album
        games: root.games
    }

    LazyDialog {
        id: code

        CodeDialog {
            puzzles: root.puzzles
        }
    }

    // By address, since its model's type is unknown until that model is made.
    Loader {
        id: pairing

        function open(): void {
            if (!item)
                setSource("Together/TogetherDialog.qml", {
                    together: root.together.model
                });
            (item as Dialog).open();
        }
    }

    LazyDialog {
        id: entrance

        AdminLockDialog {
            adminLock: root.adminLock
        }
    }

    LazyDialog {
        id: saveFault

        SaveFaultDialog {
            saves: root.saves
        }
    }

    LazyDialog {
        id: resetQuestion

        ConfirmDialog {
            action: qsTr("Yes, reset")
            message: qsTr("%1 will start this game from the beginning. This can't be undone.").arg(Player.name)
            title: qsTr("Reset progress?")

            // Later, since locking may end the player's turn, and the game must be reset first.
            onClosed: Qt.callLater(root.adminLock.lock)
            onConfirmed: root.games.resetCurrent()
        }
    }

    Loader {
        id: admin
    }

    Connections {
        function onDialogRequested(destination: int): void {
            root.open(destination);
        }

        target: Navigation
    }

    Connections {
        function onOpenChanged(): void {
            entrance.close();
            settings.close();
            if (!root.adminLock.open) {
                admin.source = "";
                resetQuestion.close();
            } else if (root.resetting) {
                resetQuestion.open();
            } else {
                admin.setSource("../Admin/AdminPage.qml", {
                    addingTime: root.addingTime,
                    admin: root.adminLock.adminModel,
                    games: root.games,
                    adminLock: root.adminLock,
                    kiosk: root.visit.kiosk,
                    profiles: root.profiles
                });
            }
        }

        target: root.adminLock
    }
}
