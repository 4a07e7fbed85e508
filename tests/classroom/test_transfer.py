import codecs
import json
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.testing import school
from ratna_models.classroom.backups import backup_file, transfer
from ratna_models.classroom.files import FileProblemError
from ratna_models.classroom.steps import finish
from ratna_models.games.eva import state as eva
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.gem_flip.rules import endless
from ratna_models.games.gem_flip.rules import moves as rules
from ratna_models.games.jewel_sorter import state as sorter
from ratna_models.games.number_magic import state as magic
from ratna_models.games.story_merge import state as merge
from ratna_models.play import history
from ratna_models.play.stamps import STAMPS, Stamps
from support.gem_flip import at_level
from support.lab import Computer

stars = st.dictionaries(st.sampled_from("abcdefgh"), st.integers(1, 3))
counts = st.integers(0, 22)
progress = st.fixed_dictionaries(
    {
        gem_flip.SECTION: st.builds(
            gem_flip.State, stars, diamonds=counts, run=st.builds(endless.Run, counts, counts)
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


@settings(max_examples=12)
@given(three=st.tuples(progress, progress, progress))
def test_merging_is_the_same_in_any_order_any_grouping_and_twice(qapp, three):
    with ExitStack() as stack:
        sources = [Computer(stack, "Asha") for _ in three]
        for seed, (source, states) in enumerate(zip(sources, three, strict=True)):
            source.give("Asha", states, school.history(seed, results=3))
        a, b, c = (source.export() for source in sources)
        expected = Computer(stack).merge(a, b, c).everything()
        for order in ((c, a, b), (b, b, c, a, c, a)):
            assert Computer(stack).merge(*order).everything() == expected
        sources[1].merge(c)
        assert sources[0].merge(sources[1].export()).everything() == expected
    merged = expected["Asha"]
    assert merged["history"].count == 9
    worst_first = sorted(pair for each in three for pair in each[sorter.SECTION].stars.items())
    assert merged["jewel-sorter"].stars == dict(worst_first)
    won = {trophy for each in three for trophy in each[merge.SECTION].trophies}
    assert set(merged["story-merge"].trophies) == won


def test_an_old_backup_adds_nothing_even_after_results_have_rolled(computer, monkeypatch):
    monkeypatch.setattr(history, "RECENT_LIMIT", 4)
    source, files = computer("Asha"), []
    for lessons in (3, 6):
        source.play(lessons)
        files.append(source.export())
    for order in (files, files[::-1]):
        (ledger,) = computer().merge(*order).saves().history.ledgers
        assert (len(ledger.recent), sum(week.attempts for week in ledger.weeks)) == (4, 5)


def test_a_namesake_is_matched_once_or_kept_apart(computer):
    file, same, other = computer("आशा").export(), computer("आ\u200dशा"), computer("आशा")
    assert [arrival.match for arrival in same.preview(file).arrivals] == ["by-name"]
    assert len(same.merge(file).everything()) == 1
    assert list(other.merge(file, apart=True).everything()) == ["आशा", "आशा (2)"]
    for each in (same, other):
        assert [arrival.match for arrival in each.preview(file).arrivals] == ["known"]


def test_the_attempt_under_way_here_stays(computer):
    source, target = computer("Asha"), computer("Asha")
    source.give("Asha", {gem_flip.SECTION: at_level(3, stars=(3, 3))}, school.history(1, 0))
    target.give("Asha", {gem_flip.SECTION: at_level(1, (4, 5))}, school.history(2, 0))
    target.merge(source.export())
    state = target.saves().load(gem_flip.SECTION)
    assert state == at_level(1, (4, 5), stars=(3, 3))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode() + b"\x1a\0\0",
        lambda text: f"\r\n{text}\r\n\r\n".encode(),
        lambda text: (
            json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
            .replace("\n", "\r\n")
            .encode()
        ),
    ],
)
def test_a_backup_saved_again_by_an_editor_gives_the_same(computer, tmp_path, saved):
    source = computer("आशा")
    source.give("आशा", {}, school.history(1, 4))
    (tmp_path / "copy (1).txt").write_bytes(saved(source.export().read_text()))
    assert (
        computer().merge(tmp_path / "copy (1).txt").everything()
        == computer().merge(source.export()).everything()
    )


@pytest.mark.parametrize(
    ("spoil", "problem"),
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
    computer, tmp_path, monkeypatch, spoil, problem
):
    monkeypatch.setattr(backup_file, "LIMIT_MEGABYTES", 1)
    target = computer("Ravi")
    (tmp_path / "bad").write_bytes(spoil(computer("Asha").export().read_bytes()))
    before = target.files()
    with pytest.raises(FileProblemError, match=problem):
        target.merge(tmp_path / "bad")
    assert target.files() == before


def test_too_many_players_are_refused_whole(computer, monkeypatch):
    monkeypatch.setattr(transfer, "PROFILE_LIMIT", 3)
    target = computer("Ravi")
    before = target.files()
    with pytest.raises(FileProblemError, match="too-many"):
        target.merge(computer("Asha", "Meena").export())
    assert target.files() == before


def test_diamonds_that_were_spent_stay_spent(computer):
    pc = computer("Asha")
    earlier, state = pc.export(), at_level(1)
    for cell in range(5):
        state = rules.press(rules.ask_hint(state).state, cell).state
    pc.give("Asha", {gem_flip.SECTION: state})
    assert state.diamonds == 0
    for each in (pc.merge(pc.export(), earlier), computer().merge(earlier, pc.export())):
        assert each.saves().load(gem_flip.SECTION).diamonds == 0


def test_a_backup_that_changes_after_its_preview_is_not_merged(computer):
    file, target = computer("Asha").export(), computer()
    preview = target.preview(file)
    file.write_bytes(file.read_bytes().replace(b'"diamonds":25', b'"diamonds":99'))
    with pytest.raises(FileProblemError, match="interrupted"):
        finish(target.transfer.merge(preview, ()))
    assert target.saves().load(gem_flip.SECTION).diamonds == 25


def test_a_backup_that_is_stopped_leaves_the_older_file_whole(computer):
    pc = computer("Asha", "Ravi")
    file = pc.export()
    before = {path: path.read_bytes() for path in file.parent.glob("*.ratna*")}
    steps = pc.transfer.export(pc.store.roster.players, file)
    next(steps)
    steps.close()
    assert {path: path.read_bytes() for path in file.parent.glob("*.ratna*")} == before


def test_a_backup_is_one_json_object_and_no_file_stays_open_for_it(computer):
    source, target = computer(*map(str, range(20))), computer()
    whole = json.loads(source.export().read_bytes())
    assert list(whole) == ["format", "version", "checksum", "players"]
    assert whole["checksum"] == backup_file.checksum_of(whole["players"])
    assert len(target.merge(source.export()).store.folder.files) <= 3
