pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

// What a shared computer shows between one child and the next.
Item {
    id: root

    required property ActivityModel activity
    required property GamesModel games
    required property AdminLockModel adminLock
    required property ProfilesModel profiles
    required property VisitModel visit

    Loader {
        active: root.adminLock.needsPin && !root.adminLock.pinLost

        sourceComponent: FullScreenCover {
            id: cover

            title: setup.title

            onOpened: setup.open()

            PinDialog {
                id: setup

                closable: false
                escapable: false
                adminLock: root.adminLock
                reason: qsTr("This kiosk needs a PIN. Staff use it to change the settings, and to leave.")
            }
        }
    }

    Loader {
        active: root.adminLock.needsPin && root.adminLock.pinLost

        sourceComponent: FullScreenCover {
            title: locked.title

            onOpened: locked.open()

            Dialog {
                id: locked

                emblem: "🔒"
                escapable: false
                title: qsTr("Please ask the staff")

                PinLostNote {}
            }
        }
    }

    Loader {
        active: root.visit.phase === VisitPhase.INVITING

        sourceComponent: Slideshow {
            games: root.games

            onTouched: root.visit.resume()
        }
    }

    Loader {
        active: root.visit.phase === VisitPhase.CHOOSING && !root.adminLock.needsPin

        sourceComponent: WhoIsPlaying {
            kiosk: root.visit.kiosk
            profiles: root.profiles
            turnPassed: root.visit.turnPassed

            onChosen: profileId => root.visit.choose(profileId)
            onGuestChosen: root.visit.chooseGuest()
        }
    }

    LazyDialog {
        due: root.visit.phase === VisitPhase.WARNING

        // Closed, not destroyed, so that it gives the keyboard back.
        onDueChanged: if (!due)
            close()

        Dialog {
            emblem: "👋"
            firstFocus: stay
            spoken: [title]
            title: qsTr("Still playing?")

            Paragraph {
                color: Theme.skin.text
                size: 56
                text: String(root.visit.secondsLeft)
                weight: Font.ExtraBold
            }

            Paragraph {
                text: root.profiles.current.isGuest ? qsTr("If not, the games start afresh for the next player.") : qsTr("If not, it is the next player's turn. Your games are saved.")
            }

            Button {
                id: stay

                Layout.fillWidth: true
                primary: true
                symbol: "check"
                text: qsTr("Yes, I'm here!")

                onClicked: root.visit.resume()
            }
        }
    }

    // Any key or touch will do. The cover stays until that event has passed, and so takes it.
    Timer {
        id: wake

        interval: 1

        onTriggered: root.visit.resume()
    }

    Connections {
        function onReleased(): void {
            wake.restart();
        }

        enabled: root.visit.phase === VisitPhase.WARNING || root.visit.phase === VisitPhase.INVITING
        target: root.activity
    }
}
