"""One save file: its values in memory, its spare copy, and what to do when it is not as left."""

import glob
import itertools
import shutil
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar, cast

from ratna_models.core.section import Section
from ratna_models.storage import ini_format
from ratna_models.storage.ini_format import DamagedError, NewerError

T = TypeVar("T")


class Fault(StrEnum):
    RESTORED = "restored"
    LOST = "lost"
    # A copy that was once set aside as damaged has proved whole, and is merged in.
    RECOVERED = "recovered"
    NEWER = "newer"
    UNREADABLE = "unreadable"


class SaveFile:
    """Opening only reads. Changes stay in memory until `flush`."""

    def __init__(
        self, path: Path, sections: list[Section[Any]], follows: "SaveFile | None" = None
    ) -> None:
        self.path = path
        # A file that must never be behind this one on the disk.
        self._follows = follows
        self.fault: Fault | None = None
        self._spare = path.with_name(path.name + ".bak")
        self._texts: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        try:
            self._load(sections)
        except NewerError:
            self.fault = Fault.NEWER
        except OSError:
            self.fault = Fault.UNREADABLE
        self._damaged = self.dirty = self.fault in (Fault.RESTORED, Fault.LOST)
        self._erasing = False
        self._recovered: list[Path] = []
        # Whether the disk refused the last write.
        self.refused = False

    @property
    def frozen(self) -> bool:
        """Whether the file holds something that this release can't read, and so must not touch."""
        return self.fault in (Fault.NEWER, Fault.UNREADABLE)

    def get(self, section: Section[T]) -> T:
        if section.key not in self._values:
            self._values[section.key] = section.kind()
        return cast("T", self._values[section.key])

    def put(self, section: Section[T], value: T) -> None:
        text = ini_format.encode(section, value)
        self.dirty |= text != self._texts.get(section.key)
        self._texts[section.key] = text
        self._values[section.key] = value

    def recover(self, copy: Path, sections: list[Section[Any]]) -> None:
        """Merges in a copy that was set aside, if this release can read all of it."""
        try:
            _, values = ini_format.read(copy, sections)
        except (DamagedError, NewerError, OSError):
            return
        for section in sections:
            if section.merge and section.key in values:
                theirs, played_since = values[section.key], section.key in self._texts
                self.put(
                    section, section.merge(self.get(section), theirs) if played_since else theirs
                )
        self._recovered.append(copy)
        self.fault, self.dirty = self.fault or Fault.RECOVERED, True

    def erase(self) -> None:
        """Forgets everything, with the spare and any damaged copies."""
        self._texts.clear()
        self._values.clear()
        self._recovered.clear()
        self._erasing = self.dirty = True

    def flush(self) -> None:
        """Raises OSError if the disk refuses; the file then stays dirty."""
        if self._follows:
            self._follows.flush()
        # Someone may have removed the folder while the app was running.
        self.dirty |= bool(self._texts) and not self.path.exists()
        if self.frozen or not self.dirty or (self._follows and self._follows.frozen):
            return
        if self._erasing:
            for path in sorted(self.path.parent.glob(glob.escape(self.path.name) + "*"))[::-1]:
                path.unlink()
            self._erasing = False
        if self._damaged:
            self._set_aside()
        if self._texts or self._damaged:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            ini_format.write(self.path, self._texts)
            self._damaged = False
            self._renew_spare()
        while self._recovered:
            # Or it would come back again after a game is reset.
            self._recovered[-1].unlink(missing_ok=True)
            self._recovered.pop()
        self.dirty = False

    def _load(self, sections: list[Section[Any]]) -> None:
        damaged = False
        for path in (self.path, self._spare):
            try:
                self._texts, self._values = ini_format.read(path, sections)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except DamagedError:
                damaged = True
                continue
            self.fault = Fault.RESTORED if path == self._spare else None
            return
        self.fault = Fault.LOST if damaged else None

    def _set_aside(self) -> None:
        for path in (self.path, self._spare) if self.fault is Fault.LOST else (self.path,):
            if path.exists():
                names = (f"{self.path.name}.damaged-{number}" for number in itertools.count(1))
                path.rename(next(p for p in map(path.with_name, names) if not p.exists()))

    def _renew_spare(self) -> None:
        partial = self._spare.with_name(self._spare.name + ".new")
        shutil.copyfile(self.path, partial)
        partial.replace(self._spare)
