"""A school's computers, with no windows. Each has a folder and a clock."""

import shutil
import tempfile
from dataclasses import replace
from datetime import date
from pathlib import Path

import shiboken6

from ratna_mela.catalog import GAMES, SECTIONS, syllabus
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.lists.draft import Draft, as_profiles
from ratna_models.classroom.lists.table import read_text
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.register import Register
from ratna_models.classroom.reports import figures
from ratna_models.classroom.steps import finish
from ratna_models.classroom.sync.sync import Sync
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.jewel_sorter_model import JewelSorterModel
from ratna_models.games.jewel_sorter.rules.game import RULES
from ratna_models.play import work_done
from ratna_models.play.session import Session
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import Profile
from ratna_models.shell.games_model import GamesModel
from ratna_models.shell.work_model import WorkModel
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id
from ratna_models.storage.save_folder import SaveFolder
from support.path import finish_lesson

TODAY = date(2027, 3, 1)


class Computer:
    def __init__(self, stack, *children):
        """A child is a name, or a name, a roll number and a class."""
        self._root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.path, self.today, self.store = self._root / "saves", TODAY, None
        stack.callback(self.quit)
        self.start()
        rows = ((each, "1", "") if isinstance(each, str) else each for each in children)
        self.store.update(*(Profile(new_id(), n, roll, group=group) for n, roll, group in rows))

    def start(self):
        self.quit()
        self.store = AppStore(SaveFolder(self.path), SECTIONS, today=lambda: self.today)
        if not self.store.roster.profiles:
            self.store.adopt_unlisted(Preferences())
        if not self.store.roster.profiles:
            self.store.update(Profile(new_id()))
        self.transfer = Transfer(self.store, GAMES)
        self.progress = ProgressFiles(self.store, GAMES)
        self.register = Register(self.store, self.progress)

    def quit(self):
        if self.store:
            self.store.folder.close()
        self.store = None

    def image(self):
        self.quit()
        copy = shutil.copytree(self.path, self._root / new_id())
        self.start()
        return copy

    def restore(self, image):
        self.quit()
        shutil.rmtree(self.path)
        shutil.copytree(image, self.path)
        self.start()

    def lose(self, pattern):
        self.quit()
        for path in self.path.glob(pattern):
            path.unlink()
        self.start()

    def files(self):
        return {path: path.read_bytes() for path in self.path.rglob("*.ini")}

    def names(self):
        return [each.name for each in self.store.roster.players if each.name]

    def child(self, name="Asha"):
        (found,) = [name] if isinstance(name, Profile) else self.store.roster.named(name)
        return found

    def saves(self, name="Asha"):
        return self.store.progress(self.child(name).id)

    def give(self, name, states, history=None):
        for section, state in states.items():
            self.saves(name).put(section, state)
        if history:
            self.saves(name).put_history(history)
        self.store.folder.flush()

    def play(self, lessons=1, name="Asha", *, level=1, misses=0, jewels=9):
        """Jewel Sorter, from where the lesson was left and up to that many jewels."""
        self.store.update(replace(self.child(name), last_played=self.today))
        for _ in range(lessons):
            game = JewelSorterModel(Session(RULES, self.saves(name), SeededRandom(1), lambda: 0))
            game.open_puzzle(RULES.campaign.kind.puzzle(level - 1))
            for index in range(len(game.standing.placed), jewels):
                box = game.jewels[index].box
                if index < misses:
                    game.drop(index, (box + 1) % 3, False)
                game.drop(index, box, False)
            game.leave()

    def add_list(self, group, text):
        listed = Draft(read_text(text))
        listed.group = group
        self.store.update(*as_profiles(listed.entries(self.store.roster), self.store.roster))

    def turn(self, name, lesson="", *, missing=False):
        """Signs in, and plays that lesson or else all the set work. Gives the lessons."""
        store, played = self.store, []
        feature = work_done.feature(lambda: store.roster.work_of(store.roster.current))
        games = GamesModel(store, GAMES, [feature], lambda: 1)
        work = WorkModel(store, games, GAMES)
        store.switch(self.child(name).id)
        if lesson:
            games.open_with("jewel-sorter", lambda game: game.path.open(lesson))
        else:
            work.begin()
        while games.current:
            played.append(games.current.path.step.id)
            finish_lesson(games.current, missing=missing)
            games.close() if lesson else work.go_on()
        shiboken6.delete(games)
        return played

    def sync(self, stick):
        return finish(Sync(self.store, self.progress, stick).run())

    def school(self):
        """All that a sync must make alike. The ids of the files are each computer's own."""
        roster = self.store.roster
        children = {
            min(each.ids): (
                *(each.name, each.roll, each.avatar, each.group, each.ids, each.last_played),
                self.progress.portable(each),
            )
            for each in roster.players
            if each.name
        }
        return children, {each.name: each for each in roster.classes}

    def report(self, name="Asha"):
        return figures.gather(self.store, self.child(name), GAMES, syllabus())

    def export(self):
        path = self._root / f"{new_id()}.ratna"
        finish(self.transfer.export(self.store.roster.players, path))
        return path

    def preview(self, file):
        return finish(self.transfer.preview(file))

    def merge(self, *files, apart=None):
        """`apart` overrides the usual answer to every question about a namesake."""
        for file in files:
            preview = self.preview(file)
            answered = [each.profile.id for each in preview.arrivals if apart]
            finish(
                self.transfer.merge(preview, preview.usually_apart if apart is None else answered)
            )
        return self

    def undo(self):
        return finish(self.transfer.undo())

    def everything(self):
        """What its backup would hold, by name."""
        records = self.preview(self.export()).backup.records()
        return {each.profile.name: each.values for each in records}
