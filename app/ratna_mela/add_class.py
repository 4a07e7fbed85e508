"""The `add-class` command. Where the window would ask, it refuses and says what to pass."""

import sys
from pathlib import Path

from ratna_mela.command_line import PROGRAM, CommandError, Options
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.lists import draft, table
from ratna_models.classroom.lists.columns import Role
from ratna_models.classroom.lists.draft import Draft, Entry, RowProblem
from ratna_models.classroom.lists.table import ListError, ListProblem, Rows
from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, group_key, name_key
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.storage.app_store import AppStore

_CAUSES = {
    ListProblem.UNREADABLE: "there is no such file, or it can't be read",
    ListProblem.OVERSIZED: f"a list can be at most {table.LIMIT_MEGABYTES} MB, with"
    f" {table.ROW_LIMIT} rows and {table.COLUMN_LIMIT} columns",
    ListProblem.FOREIGN: "it is no CSV or XLSX file, or it is damaged or has a password",
    ListProblem.OPEN_QUOTE: 'a cell begins with a " that is never closed',
    ListProblem.EMPTY: "there is nothing in it",
}
_REFUSED = {
    RowProblem.LONG_NAME: f"is over {NAME_LIMIT} characters",
    RowProblem.MORE_THAN_A_NAME: "holds more than a name; put the rest in columns of its own",
    RowProblem.LONG_ROLL: f"has a roll number of over {ROLL_LIMIT} characters",
    RowProblem.NO_CLASS: "has no class; fill it in, or for a list of one class give --class NAME",
    RowProblem.REPEATED: "is listed twice; two children of one name need roll numbers",
}
_REMARKS = {
    RowProblem.LEFT_OUT: "is taken for a title or a total, and left out",
    RowProblem.ALREADY_HERE: "is already in the class",
    RowProblem.SAME_ROLL: "has another child's roll number",
}
_OLD_FONT = "the names seem to be Hindi in an old font such as Kruti Dev; convert them to Unicode"


def run(store: AppStore, options: Options, file: Path) -> None:
    try:
        listed = Draft(_sheet(table.read_file(file), options.sheet))
        _choose_columns(listed, options)
        _choose_class(listed, options.group)
        entries = _checked(listed.entries(store.roster))
    except ListError as error:
        raise CommandError(f"{file}: {_CAUSES[error.problem]}") from error
    except CommandError as error:
        raise CommandError(f"{file}: {error}") from error
    added = draft.as_profiles(entries, store.roster)
    if len(store.roster.players) + len(added) > PROFILE_LIMIT:
        raise FileProblemError(FileProblem.TOO_MANY)
    if not options.preview:
        store.update(*added)
        if store.folder.unsaved:
            raise FileProblemError(FileProblem.DISK_FULL)
    if listed.in_old_font:
        _warn(_OLD_FONT)
    for each in entries:
        if each.name and each.problem in _REMARKS:
            _warn(f"{each.name[:NAME_LIMIT]} {_REMARKS[each.problem]}")
    for child in added:
        print(
            child.full_name
            if options.group and Role.SECTION not in listed.roles
            else f"[{child.group}] {child.full_name}"
        )


def _sheet(sheets: dict[str, Rows], wanted: str | None) -> Rows:
    found = [name for name in sheets if wanted is None or name_key(name) == name_key(wanted)]
    if len(found) != 1 and "" not in sheets:
        raise CommandError(f"give --sheet NAME, one of: {', '.join(sheets)}")
    return sheets[found[0] if found else ""]


def _choose_columns(listed: Draft, options: Options) -> None:
    names = options.name_columns or []
    if len(names) > 2:
        raise CommandError("a name can come from two columns at most")
    chosen = [
        *zip(names, (Role.NAME, Role.SURNAME), strict=False),
        (options.roll_column, Role.ROLL),
        (options.section_column, Role.SECTION),
    ]
    for column, role in chosen:
        if column and column > len(listed.roles):
            raise CommandError(f"it has no column {column}, only: {_columns(listed)}")
        if column:
            listed.choose(column - 1, role)
    if not (listed.sure and Role.NAME in listed.roles):
        cause = f" ({_OLD_FONT})" if listed.in_old_font else ""
        raise CommandError(
            f"can't be sure which column has the children's names{cause};"
            f" give --name-column N, one of: {_columns(listed)}"
        )
    if (section := listed.unused_section) is not None:
        raise CommandError(f"it has several sections; give --section-column {section + 1}")


def _choose_class(listed: Draft, name: str | None) -> None:
    """Of a list with several classes, `--class` takes the rows of that one."""
    if name is None:
        return
    if Role.CLASS not in listed.roles:
        listed.group = name
    elif len(groups := listed.groups) > 1:
        if group_key(name) not in map(group_key, groups):
            raise CommandError(
                f"it has the classes {', '.join(groups)};"
                " give one of them as --class, or leave that out to add them all"
            )
        for row in listed.rows:
            # A row with no class may be of any, so it stays, to be refused.
            if group_key(listed.group_of(row)) not in (group_key(name), ""):
                row[:] = [""] * len(row)
    else:
        listed.roles = [Role.NONE if x in (Role.CLASS, Role.SECTION) else x for x in listed.roles]
        listed.group = name


def _checked(entries: list[Entry]) -> list[Entry]:
    for each in entries:
        if each.problem in _REFUSED:
            raise CommandError(f"{each.name[: 2 * NAME_LIMIT]} {_REFUSED[each.problem]}")
    if all(each.problem in (RowProblem.EMPTY, RowProblem.LEFT_OUT) for each in entries):
        raise CommandError("there are no names in it")
    return entries


def _columns(listed: Draft) -> str:
    """Each by its heading, or else by its first cell."""
    names = (
        heading or next((row[place] for row in listed.rows if row[place]), "")
        for place, heading in enumerate(listed.headings)
    )
    return ", ".join(
        f'{number} "{name[:NAME_LIMIT]}"' for number, name in enumerate(names, 1) if name
    )


def _warn(text: str) -> None:
    print(f"{PROGRAM}: warning: {text}", file=sys.stderr)
