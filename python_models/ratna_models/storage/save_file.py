"""One save file: its values in memory, its spare copy, and what to do when it is not as left."""

import glob
import itertools
import shutil
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar, cast

from ratna_models.core.section import Section
from ratna_models.storage import ini_format
from ratna_models.storage.ini_format import Contents, NewerError
from ratna_models.storage.journal import Journal

T = TypeVar("T")


class Fault(StrEnum):
    RESTORED = "restored"
    LOST = "lost"
    # A copy that was once set aside as damaged has proved whole, and is merged in.
    RECOVERED = "recovered"
    NEWER = "newer"
    PARTLY_NEWER = "partly-newer"
    UNREADABLE = "unreadable"


class SaveFile:
    """Opening only reads. Changes stay in memory until `flush` or `note`."""

    def __init__(
        self, path: Path, sections: list[Section[Any]], follows: "SaveFile | None" = None
    ) -> None:
        self.path = path
        self.fault: Fault | None = None
        # The keys that a newer release wrote. They are written back untouched.
        self.newer: set[str] = set()
        # Whether the disk refused the last write.
        self.refused = False
        # Whether it has also refused a retry, some time later.
        self.stuck = False
        # A file that must never be behind this one on the disk.
        self._follows = follows
        self._spare = path.with_name(path.name + ".bak")
        self._texts: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        self._damaged: list[Path] = []
        self._recovered: list[Path] = []
        self._erasing = False
        # Whether some of what is saved is in the journal alone.
        self.behind = False
        self._journal = Journal(path)
        # The checksum of the file that the journal adds to. Empty while only a whole write will do.
        self._base = ""
        self._changed: set[str] = set()
        try:
            self._load(sections)
            self._replay(sections)
        except NewerError:
            self.fault = Fault.NEWER
        except OSError:
            self.fault = Fault.UNREADABLE
        self.dirty = self.fault in (Fault.RESTORED, Fault.LOST)

    @property
    def frozen(self) -> bool:
        """Whether this release can't read the file at all, and so must not touch it."""
        return self.fault in (Fault.NEWER, Fault.UNREADABLE)

    def has(self, section: Section[Any]) -> bool:
        return section.key in self._texts

    def keeps(self, section: Section[Any]) -> bool:
        """Whether what is put there is meant to reach the disk."""
        return not self.frozen and section.key not in self.newer

    def get(self, section: Section[T]) -> T:
        if section.key not in self._values:
            self._values[section.key] = section.kind()
        return cast("T", self._values[section.key])

    def put(self, section: Section[T], value: T) -> None:
        self._values[section.key] = value
        if section.key not in self.newer:
            text = ini_format.encode(section, value)
            if text != self._texts.get(section.key):
                self._changed.add(section.key)
                self._texts[section.key], self.dirty = text, True

    def recover(self, copy: Path, sections: list[Section[Any]]) -> None:
        """Merges in a copy that was set aside, if this release can read all of it."""
        try:
            found = ini_format.read(copy, sections)
        except (NewerError, OSError):
            return
        if not found.whole or found.newer or self.newer:
            return
        for section in sections:
            if section.travels and section.key in found.values:
                ours, theirs = self.get(section), found.values[section.key]
                self.put(section, section.merged(ours, theirs) if self.has(section) else theirs)
        self._recovered.append(copy)
        self.fault, self.dirty, self._base = self.fault or Fault.RECOVERED, True, ""

    def erase(self) -> None:
        """Forgets everything, with the spare and any damaged copies."""
        for held in (self._texts, self._values, self.newer, self._damaged, self._recovered):
            held.clear()
        self._erasing = self.dirty = True
        self._base = ""

    def note(self) -> None:
        """Saves the changes in the journal, if it can. If not, the file stays dirty."""
        in_turn = not (self._follows and (self._follows.dirty or self._follows.frozen))
        if self._base and in_turn and self._journal.has_room and self.path.exists():
            # Until it has succeeded, since nothing can follow a line that was cut.
            base, self._base = self._base, ""
            with suppress(OSError):
                self._journal.add(base, {key: self._texts[key] for key in self._changed})
                self._changed.clear()
                self._base, self.behind, self.dirty = base, True, False

    def flush(self) -> None:
        """Raises OSError if the disk refuses; the file then stays dirty."""
        if self._follows:
            self._follows.flush()
        # Someone may have removed the folder while the app was running.
        self.dirty |= bool(self._texts) and not self.path.exists()
        if self.frozen or not self.dirty or (self._follows and self._follows.frozen):
            return
        self._base = ""
        if self._erasing:
            self._journal.clear()
            for path in sorted(self.path.parent.glob(glob.escape(self.path.name) + "*"))[::-1]:
                path.unlink()
            self._erasing = False
        if self._texts or self._damaged:
            self._write()
        # Or they would come back again after a game is reset.
        for copy in self._recovered:
            copy.unlink(missing_ok=True)
        self._recovered.clear()
        self._journal.clear()
        self._changed.clear()
        self._base = ini_format.checksum_of(self._texts) if self._texts else ""
        self.dirty = self.behind = False

    def _load(self, sections: list[Section[Any]]) -> None:
        copies: dict[Path, Contents] = {}
        for path in (self.path, self._spare):
            with suppress(FileNotFoundError, NotADirectoryError):
                copies[path] = ini_format.read(path, sections)
                if copies[path].whole:
                    break
        self._damaged = [path for path, copy in copies.items() if not copy.whole]
        if not copies:
            return
        # An intact copy decides which keys there are. The other only stands in for bad ones.
        best, *_ = ranked = sorted(copies.values(), key=lambda copy: not copy.intact)
        keys = {key for copy in ([best] if best.intact else ranked) for key in copy.texts}
        for key in keys | best.damaged:
            holders = (copy for copy in ranked if key in copy.texts)
            if holder := min(holders, key=lambda copy: key in copy.doubtful, default=None):
                self._texts[key] = holder.texts[key]
                self._values |= {key: holder.values[key]} if key in holder.values else {}
                self.newer |= holder.newer & {key}
        # Nothing proves that a newer key is damaged, so it outranks an older spare.
        for key in copies[self.path].newer if self.path in copies else ():
            self._texts[key] = copies[self.path].texts[key]
            self._values.pop(key, None)
            self.newer.add(key)
        if not best.intact or best.damaged - self._texts.keys():
            self.fault = Fault.LOST
        elif self._damaged or self.path not in copies:
            self.fault = Fault.RESTORED
        elif self.newer:
            self.fault = Fault.PARTLY_NEWER

    def _replay(self, sections: list[Section[Any]]) -> None:
        base = ini_format.checksum_of(self._texts)
        if (changes := self._journal.read(base)) is None:
            self._base = "" if self.fault or not self._texts else base
        elif (found := ini_format.contents_of(changes, sections)).whole:
            self._texts |= found.texts
            self._values = {
                k: v for k, v in self._values.items() if k not in changes
            } | found.values
            self.newer |= found.newer
            self.fault = self.fault or (Fault.PARTLY_NEWER if found.newer else None)

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._set_aside(self.path)
        ini_format.write(self.path, self._texts)
        # Only now, since until the file is written the spare may be all that there is.
        self._set_aside(self._spare)
        partial = self._spare.with_name(self._spare.name + ".new")
        shutil.copyfile(self.path, partial)
        partial.replace(self._spare)

    def _set_aside(self, path: Path) -> None:
        if path in self._damaged:
            names = (f"{self.path.name}.damaged-{number}" for number in itertools.count(1))
            with suppress(FileNotFoundError):
                path.rename(next(p for p in map(path.with_name, names) if not p.exists()))
            self._damaged.remove(path)
