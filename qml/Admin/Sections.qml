pragma ComponentBehavior: Bound
import QtQuick
import Admin
import Ratna.Admin
import Ratna.Shell

// The page for each section of the grown-ups' corner.
QtObject {
    id: root

    required property AdminModel admin
    required property AdminLockModel adminLock
    required property GamesModel games
    required property ProfilesModel profiles
    required property FilePicker files
    required property StickSync stick
    required property JobDialog waiting
    required property bool kiosk
    required property string childId

    readonly property Component week: WeekPage {
        admin: root.admin
        files: root.files
        profiles: root.profiles

        onChildWanted: profileId => root.childWanted(profileId)
    }
    readonly property Component work: SetWorkPage {
        admin: root.admin
        files: root.files
        profiles: root.profiles
    }
    readonly property Component children: ChildrenPage {
        admin: root.admin
        files: root.files
        profiles: root.profiles

        onChildWanted: profileId => root.childWanted(profileId)
    }
    readonly property Component child: ChildPage {
        admin: root.admin
        childId: root.childId
        files: root.files
        profiles: root.profiles

        onClosed: root.sectionWanted("children")
    }
    readonly property Component time: PlayingTimePage {
        admin: root.admin
        files: root.files
        profiles: root.profiles
    }
    readonly property Component settings: ClassPage {
        admin: root.admin
        files: root.files
        profiles: root.profiles
    }
    readonly property Component list: ClassListPage {
        admin: root.admin
        files: root.files
        profiles: root.profiles

        onAdded: root.sectionWanted("children")
    }
    readonly property Component backups: BackupsPage {
        admin: root.admin
        files: root.files
        kiosk: root.kiosk
        profiles: root.profiles
        stick: root.stick
        waiting: root.waiting
    }
    readonly property Component play: GameSettings {
        catalog: root.games.catalog
        policy: root.admin.policy
    }
    readonly property Component computer: ComputerSettings {
        adminLock: root.adminLock
        files: root.admin.files
        kiosk: root.kiosk
        policy: root.admin.policy
    }

    signal childWanted(profileId: string)
    signal sectionWanted(section: string)
}
