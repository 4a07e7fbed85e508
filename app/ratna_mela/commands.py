"""The commands that need no window."""

import getpass
import os
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ratna_mela.catalog import GAMES, SECTIONS
from ratna_mela.command_line import PROGRAM, CommandError, Options, UsageError
from ratna_mela.language import Translator
from ratna_models.classroom import files
from ratna_models.classroom.backups.backup_file import LIMIT_MEGABYTES
from ratna_models.classroom.backups.matching import Match, MatchedRow
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.steps import finish
from ratna_models.classroom.sync.news import Change
from ratna_models.classroom.sync.rescue import KEPT_DAYS
from ratna_models.classroom.sync.sync import Sync
from ratna_models.profiles import pin
from ratna_models.profiles.names import name_key
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder

_CAUSES = {
    FileProblem.MISSING: "there is no such file",
    FileProblem.UNREADABLE: "the file can't be read",
    FileProblem.UNWRITABLE: "it can't be written: its folder is missing or read-only",
    FileProblem.DISK_FULL: "the disk is full or read-only",
    FileProblem.IN_USE: "it is open in another program",
    FileProblem.OVERSIZED: f"a backup can be at most {LIMIT_MEGABYTES} MB",
    FileProblem.FOREIGN: "it is not a Ratna Mela backup",
    FileProblem.DAMAGED: "the backup is damaged or cut short; export it again",
    FileProblem.NEWER: "the backup is from a newer Ratna Mela; update this one",
    FileProblem.NOBODY: "the data folder has no players",
    FileProblem.TOO_MANY: f"that would make more than {PROFILE_LIMIT} players",
    FileProblem.SAVES_BLOCKED: "the saves are newer, unreadable or read-only; see --doctor",
    FileProblem.OUT_OF_MEMORY: "the computer ran out of memory; close other programs and try again",
    FileProblem.INTERRUPTED: "the file changed or went away during the merge; import it again",
    FileProblem.NO_MERGE: "there is no merge that can be undone",
    FileProblem.NO_STICK: "there is no such folder",
    FileProblem.STICK_PULLED: "the stick went away; nothing is lost, so sync again",
}
_ON_STICK = dict.fromkeys(
    (FileProblem.DAMAGED, FileProblem.FOREIGN), "its file is damaged; sync that computer again"
)
_MATCHES = {
    Match.NEW: "new",
    Match.KNOWN: "known",
    Match.BY_NAME: "same name and roll number",
    Match.OTHER_CLASS: "has a namesake in another class",
}


def connect(options: Options) -> QCoreApplication:
    if options.command != "report":
        QCoreApplication.setApplicationName(PROGRAM)
        return QCoreApplication([PROGRAM])
    from ratna_mela import display

    # Laying out text needs fonts, but no screen.
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return display.connect()


def print_list(options: Options) -> None:
    """It reads no saves, so it works beside a running app."""
    from ratna_mela import level_list, line_list, resources

    resources.register()
    language = options.lang or "en"
    Translator(QCoreApplication.instance()).use(language)
    table = level_list.as_csv() if options.command == "levels" else line_list.as_csv(language)
    try:
        if options.file:
            # Excel garbles Hindi without a byte-order mark, which a script wouldn't expect.
            files.write(options.file, table.encode("utf-8-sig"))
            print(f"{str(options.command).title()} written to {options.file}")
        else:
            # As bytes, so that Hindi survives whatever the console's encoding.
            with open(sys.stdout.fileno(), "wb", closefd=False) as out:
                out.write(table.encode())
    except FileProblemError as error:
        raise CommandError(f"{options.file}: {_CAUSES[error.problem]}") from error
    except OSError as error:
        raise CommandError(f"the list can't be printed: {error.strerror}") from error


def run(data_dir: Path, options: Options) -> None:
    folder = SaveFolder(data_dir)
    writes = options.command not in ("export", "report") and not options.preview
    if writes and folder.in_use_elsewhere:
        raise CommandError(f"the app is open with the saves in {data_dir}; close it first")
    with closing(folder):
        store = AppStore(folder, SECTIONS)
        try:
            if folder.frozen:
                raise FileProblemError(FileProblem.SAVES_BLOCKED)
            if writes:
                store.mark_pin()
            if not store.roster.profiles and options.command != "set-pin":
                store.adopt_unlisted(Preferences.new())
            _COMMANDS[options.command or ""](store, options)
        except (FileProblemError, MemoryError) as error:
            problem = (
                error.problem if isinstance(error, FileProblemError) else FileProblem.OUT_OF_MEMORY
            )
            raise CommandError(f"{options.file or data_dir}: {_CAUSES[problem]}") from error
        finally:
            # Whatever was meant to be saved has been. Reading alone changes no file.
            folder.frozen = True
            for file in folder.files:
                if file.fault:
                    print(f"{PROGRAM}: warning: {file.path}: {file.fault}", file=sys.stderr)


def _set_pin(store: AppStore, options: Options) -> None:
    if sys.stdin.isatty():
        typed = getpass.getpass("New PIN: ")
    else:
        typed = sys.stdin.buffer.readline(200).decode(errors="replace")
    if not store_pin(store, typed):
        raise UsageError(f"a PIN is {pin.SHORTEST} to {pin.LONGEST} digits, on standard input")
    if store.folder.unsaved:
        raise FileProblemError(FileProblem.DISK_FULL)
    print("The PIN is set.")


def _export(store: AppStore, options: Options) -> None:
    chosen = [each for group in _groups(store, options) for each in store.roster.members(group)]
    count = finish(Transfer(store, GAMES).export(chosen, _file(options)))
    print(f"Players exported to {options.file}: {count}")


def _import(store: AppStore, options: Options) -> None:
    transfer = Transfer(store, GAMES)
    preview = finish(transfer.preview(_file(options)))
    for arrival in preview.arrivals:
        print(f"{_who(arrival.profile)}: {_MATCHES[arrival.match]}")
    if options.preview:
        return
    namesakes = [x for x in preview.arrivals if x.match in (Match.BY_NAME, Match.OTHER_CLASS)]
    apart = [each.profile.id for each in namesakes if not _same_child(each, options)]
    finish(transfer.merge(preview, apart))
    added = Counter(arrival.match for arrival in preview.arrivals)[Match.NEW] + len(apart)
    print(f"Players added: {added}. Merged: {len(preview.arrivals) - added}.")


def _undo_import(store: AppStore, options: Options) -> None:
    played = finish(Transfer(store, GAMES).undo())
    print("The last merge is undone.")
    if played:
        print(f"Players who have played since, and keep the stars of those games: {played}")


def _sync(store: AppStore, options: Options) -> None:
    news = finish(Sync(store, ProgressFiles(store, GAMES), _file(options)).run())
    for computer, changes in sorted(news.changes.items()):
        counts = ", ".join(f"{change}: {changes[change]}" for change in Change if changes[change])
        print(f"From {computer}: {counts}")
    if not news.changes:
        print("Nothing new came.")
    if news.rescue:
        print(f"What was deleted or reset here is kept for {KEPT_DAYS} days in {news.rescue}")
    for each in store.sightings.latest:
        print(f"{each.name}: last synced on {each.day}")
    faults = [
        f"{name or file} was passed over: {_ON_STICK.get(x, _CAUSES[x])}"
        for name, file, x in news.passed_over
    ]
    if news.not_left:
        faults.append(f"this computer's news was not left: {_CAUSES[news.not_left]}")
    if faults:
        raise CommandError(f"{options.file}: {'; '.join(faults)}")


def _add_class(store: AppStore, options: Options) -> None:
    from ratna_mela import add_class

    add_class.run(store, options, _file(options))


def _report(store: AppStore, options: Options) -> None:
    from ratna_mela import admin, resources
    from ratna_models.classroom import lettering

    resources.install()
    roster = store.roster
    language = options.lang or (roster.current.preferences.language if roster.profiles else "en")
    Translator(QCoreApplication.instance()).use(language)
    groups = _groups(store, options)
    admin.reports(store, lambda: language).write(groups, _file(options))
    if _file(options).suffix.lower() == ".pdf":
        names = (each.name for group in groups for each in roster.members(group))
        for name in lettering.without_font(names):
            print(f"{PROGRAM}: warning: no font here has the letters of {name}", file=sys.stderr)
    print(f"Report written to {options.file}")


def _groups(store: AppStore, options: Options) -> list[str]:
    groups = store.roster.groups
    if options.group is None:
        return [*groups, ""]
    if found := [group for group in groups if name_key(group) == name_key(options.group)]:
        return found
    raise UsageError(f"argument --class: {options.group!r} is none of: {', '.join(groups)}")


def _same_child(arrival: MatchedRow, options: Options) -> bool:
    usually = arrival.match is Match.BY_NAME
    if options.keep_apart or not sys.stdin.isatty():
        return usually and not options.keep_apart
    assert arrival.here
    question = f"Is {_who(arrival.profile)} the child who is {_who(arrival.here)} here?"
    try:
        answer = input(f"{question} {'[Y/n]' if usually else '[y/N]'} ").strip().lower()
    except EOFError as error:
        raise CommandError("no answer, so nothing was imported") from error
    return not answer.startswith("n") if usually else answer.startswith("y")


def _who(profile: Profile) -> str:
    name = (profile.name or "Player") + (f" ({profile.roll})" if profile.roll else "")
    return f"[{profile.group}] {name}" if profile.group else name


def _file(options: Options) -> Path:
    assert options.file
    return options.file


_COMMANDS = {
    "set-pin": _set_pin,
    "export": _export,
    "import": _import,
    "undo-import": _undo_import,
    "sync": _sync,
    "add-class": _add_class,
    "report": _report,
}
