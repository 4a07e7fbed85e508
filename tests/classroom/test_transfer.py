import codecs
import itertools
import json
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit import school
from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.classroom import backup, transfer
from ratna_models.classroom.files import TroubleError
from ratna_models.classroom.transfer import Transfer
from ratna_models.core.roster import Profile
from ratna_models.core.stamps import STAMPS, Stamps
from ratna_models.eva import state as eva
from ratna_models.gem_flip import endless
from ratna_models.gem_flip import state as gem_flip
from ratna_models.jewel_sorter import state as sorter
from ratna_models.number_magic import rules as magic
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id
from ratna_models.storage.save_folder import SaveFolder
from ratna_models.story_merge import state as merge

stars = st.lists(st.integers(0, 3), max_size=8).map(tuple)
counts = st.integers(0, 22)
progress = st.fixed_dictionaries(
    {
        gem_flip.SECTION: st.builds(
            gem_flip.State, counts, stars, run=st.builds(endless.Run, counts, counts)
        ),
        sorter.SECTION: st.builds(sorter.State, stars, explored=counts),
        eva.SECTION: st.builds(eva.State, stars=stars, expeditions_won=counts),
        magic.SECTION: st.builds(magic.State, performances=counts),
        merge.SECTION: st.builds(
            merge.State,
            trophies=st.sets(st.sampled_from(merge.Trophy)).map(tuple),
            best_score=counts,
        ),
        STAMPS: st.dates().map(lambda day: Stamps().plus("eva", day)),
    }
)


class Machine:
    def __init__(self, stack, *names):
        self.path = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.store = AppStore(stack.enter_context(closing(SaveFolder(self.path))), SECTIONS)
        self.store.update(Profile(new_id()), *(Profile(new_id(), name, "1") for name in names))
        self.transfer = Transfer(self.store, GAMES)

    def give(self, name, states, history):
        saves = self.store.progress(self.store.roster.named(name)[0].id)
        for section, state in states.items():
            saves.put(section, state)
        saves.put_history(history)
        self.store.folder.flush()

    def export(self):
        self.transfer.export(self.store.roster.players, self.path / "out.ratna")
        return self.path / "out.ratna"

    def take(self, *files, apart=False):
        for file in files:
            arrivals = self.transfer.preview(file)
            self.transfer.apply(arrivals, [a.record.profile.id for a in arrivals if apart])
        return {
            a.record.profile.name: a.record.values for a in self.transfer.preview(self.export())
        }

    def files(self):
        return {path: path.read_bytes() for path in self.path.rglob("*.ini")}


@pytest.fixture
def machine(qapp):
    with ExitStack() as stack:
        yield lambda *names: Machine(stack, *names)


@settings(max_examples=12)
@given(three=st.tuples(progress, progress, progress))
def test_merging_is_the_same_in_any_order_any_grouping_and_twice(qapp, three):
    with ExitStack() as stack:
        sources = [Machine(stack, "Asha") for _ in three]
        for seed, (source, states) in enumerate(zip(sources, three, strict=True)):
            source.give("Asha", states, school.history(seed, results=3))
        a, b, c = (source.export() for source in sources)
        expected = Machine(stack).take(a, b, c)
        for order in ((c, a, b), (b, b, c, a, c, a)):
            assert Machine(stack).take(*order) == expected
        sources[1].take(c)
        assert sources[0].take(sources[1].export()) == expected
    merged = expected["Asha"]
    assert sum(ledger.count for ledger in merged["history"].ledgers) == 9
    best = itertools.zip_longest(*(each[sorter.SECTION].stars for each in three), fillvalue=0)
    assert merged["jewel-sorter"].stars == tuple(map(max, best))
    won = {trophy for each in three for trophy in each[merge.SECTION].trophies}
    assert set(merged["story-merge"].trophies) == won


def test_an_old_backup_adds_nothing_to_a_newer_one_even_after_results_have_rolled(machine):
    source, files = machine("Asha"), []
    for results in (150, 260):
        source.give("Asha", {}, school.history(1, results))
        files.append(source.export().rename(source.path / f"{results}.ratna"))
    for order in (files, files[::-1]):
        (ledger,) = machine().take(*order)["Asha"]["history"].ledgers
        assert len(ledger.recent) + sum(week.attempts for week in ledger.weeks) == 260


def test_a_namesake_is_matched_once_or_kept_apart(machine):
    file, same, other = machine("आशा").export(), machine("आ\u200dशा"), machine("आशा")
    assert [arrival.match for arrival in same.transfer.preview(file)] == ["by-name"]
    assert len(same.take(file)) == 1
    assert list(other.take(file, apart=True)) == ["आशा", "आशा (2)"]
    for each in (same, other):
        assert [arrival.match for arrival in each.transfer.preview(file)] == ["known"]


def test_the_attempt_under_way_here_stays(machine):
    source, target = machine("Asha"), machine("Asha")
    source.give("Asha", {gem_flip.SECTION: gem_flip.State(stars=(3, 3))}, school.history(1, 0))
    attempt = gem_flip.Attempt(1, (4, 5))
    target.give("Asha", {gem_flip.SECTION: gem_flip.State(attempt=attempt)}, school.history(2, 0))
    target.take(source.export())
    state = target.store.progress(target.store.roster.named("Asha")[0].id).load(gem_flip.SECTION)
    assert (state.stars, state.attempt) == ((3, 3), attempt)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"\r\n{text}\r\n\r\n".encode(),
        lambda text: (
            json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
            .replace("\n", "\r\n")
            .encode()
        ),
    ],
)
def test_a_backup_saved_again_by_an_editor_gives_the_same(machine, tmp_path, saved):
    source = machine("आशा")
    source.give("आशा", {}, school.history(1, 4))
    (tmp_path / "copy (1).txt").write_bytes(saved(source.export().read_text()))
    assert machine().take(tmp_path / "copy (1).txt") == machine().take(source.export())


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (lambda good: b"", "foreign"),
        (lambda good: b"Name,Roll\n", "foreign"),
        (lambda good: good[: len(good) // 2], "damaged"),
        (lambda good: good.replace(b'"diamonds":25', b'"diamonds":26'), "damaged"),
        (lambda good: good.replace(b'"version":1', b'"version":2', 1)[:90], "newer"),
        (lambda good: good + b" " * 1_000_000, "oversized"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(
    machine, tmp_path, monkeypatch, spoil, trouble
):
    monkeypatch.setattr(backup, "LIMIT_MEGABYTES", 1)
    target = machine("Ravi")
    (tmp_path / "bad").write_bytes(spoil(machine("Asha").export().read_bytes()))
    before = target.files()
    with pytest.raises(TroubleError, match=trouble):
        target.take(tmp_path / "bad")
    assert target.files() == before


def test_too_many_players_are_refused_whole(machine, monkeypatch):
    monkeypatch.setattr(transfer, "PROFILE_LIMIT", 3)
    target = machine("Ravi")
    before = target.files()
    with pytest.raises(TroubleError, match="too-many"):
        target.take(machine("Asha", "Meena").export())
    assert target.files() == before
