import QtQuick
import Admin
import Ratna.Admin

// Syncs with one tap where the stick can be found, and says what came.
QtObject {
    id: stick

    required property SyncModel model
    required property bool named
    required property FilePicker files
    required property JobDialog waiting
    readonly property Connections connections: Connections {
        function onSynced(): void {
            stick.tellNews();
        }

        target: stick.model
    }

    function sync(): void {
        const place = model.findStick();
        if (String(place))
            syncWith(place);
        else
            files.explain(FileProblem.NO_STICK);
    }

    function choosePlace(): void {
        files.pickFolder(syncWith);
    }

    function syncWith(place: url): void {
        waiting.begin(qsTr("Syncing"), false);
        model.sync(place);
    }

    function words(item: NewsItem): string {
        const count = item.amount;
        return ({
                [Change.RESULTS]: qsTr("%n result(s)", "", count),
                [Change.ADDED]: qsTr("%n child(ren) added", "", count),
                [Change.EDITED]: qsTr("%n child(ren) renamed or moved", "", count),
                [Change.PICTURES]: qsTr("%n new picture(s), so print the name cards again", "", count),
                [Change.RESET]: qsTr("%n child(ren) reset", "", count),
                [Change.JOINED]: qsTr("%n double(s) joined", "", count),
                [Change.DELETED]: qsTr("%n child(ren) deleted", "", count),
                [Change.TURNS]: qsTr("%n turn(s) corrected", "", count),
                [Change.CLASSES]: qsTr("%n class(es) new or changed", "", count),
                [Change.WORK]: qsTr("%n piece(s) of work set or ended", "", count)
            })[item.change];
    }

    function whyPassedOver(file: PassedOver): string {
        const cause = file.problem === FileProblem.NEWER ? qsTr("Its file is from a newer Ratna Mela. Update this computer.") : qsTr("Its file on the stick is damaged. Nothing is lost: sync that computer again.");
        return (file.name || qsTr("A computer that has not been seen here before")) + `: ${cause}`;
    }

    function tellNews(): void {
        const news = Array.from(model.news), computers = [...new Set(news.map(item => item.computer))];
        const came = computers.map(computer => qsTr("From %1").arg(computer) + ": " + news.filter(item => item.computer === computer).map(item => words(item)).join(", "));
        const left = model.notLeft === FileProblem.NONE;
        const faults = Array.from(model.passedOver, file => whyPassedOver(file));
        if (!left)
            faults.unshift(qsTr("The stick is full or read-only, so this computer's news is not on it. Nothing is lost: make room, and sync again."));
        const advice = named || model.computers.length < 2 ? [] : [qsTr("To tell the computers apart, give each a name under This computer.")];
        if (model.rescueFolder)
            came.push(qsTr("What was deleted or reset here is kept for %1 days as a backup, in %2").arg(model.rescueDays).arg(model.rescueFolder));
        const heading = faults.length ? qsTr("Partly synced") : qsTr("Synced. You can take the stick out.");
        files.notice.tell(heading, [...faults, ...(came.length ? came : [qsTr("Nothing new came.")]), ...advice].join("\n"), faults.length > 0);
    }
}
