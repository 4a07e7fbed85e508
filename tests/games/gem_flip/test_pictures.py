from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import msgspec
import pytest

from kit import ROOT
from kit.testing import states
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.gem_flip.content import CAMPAIGN, PICTURES, Picture
from ratna_models.games.gem_flip.rules import ladder, moves, solver
from ratna_models.games.gem_flip.rules.board import TileKind, after
from ratna_models.games.gem_flip.rules.endless import BOARD
from ratna_models.games.gem_flip.rules.game import RULES, opening_of
from ratna_models.games.gem_flip.state import SECTION, Attempt, State, summarize
from ratna_models.play.state import Mode, Play
from support.gem_flip import WINS, at_picture, picture_puzzle, solve

GAMES = 40


def greedy_wins(opening, rng):
    """Within twice par. It presses no tile twice, since that would only undo the first press."""
    board, patches = opening.board, dict(opening.layout.patches)
    for _ in range(min(2 * opening.par, len(patches))):
        left = {cell: (board ^ patch).bit_count() for cell, patch in patches.items()}
        fewest = min(left.values())
        board ^= patches.pop(rng.choice([cell for cell in left if left[cell] == fewest]))
        if not board:
            return True
    return False


def hints_needed(opening, rng):
    """Before the bot wins at least half of its games."""
    if 2 * sum(greedy_wins(opening, rng) for _ in range(GAMES)) >= GAMES:
        return 0
    layout, board, _ = opening
    hinted = after(board, [solver.hint(board, layout).press], layout)
    return 1 + hints_needed(solver.opening(hinted, layout), rng)


def table_row(picture):
    opening, rng = opening_of(PICTURES.puzzle_of(picture)), SeededRandom(picture.number)
    wins = sum(greedy_wins(opening, rng) for _ in range(GAMES))
    kinds = ", ".join(
        kind.name.lower() for kind in list(TileKind)[1:] if kind in opening.layout.kinds
    )
    columns = (picture.number, picture.title, f"`{PICTURES.puzzle_of(picture).code}`")
    columns += (
        f"{opening.size}×{opening.size}",
        kinds,
        opening.par,
        wins,
        hints_needed(opening, rng),
    )
    return f"| {' | '.join(map(str, columns))} |"


def test_the_recorded_wins_lead_through_every_picture_at_par():
    session = at_picture("gift")
    for picture in PICTURES.levels:
        assert session.state.play.puzzle == PICTURES.puzzle_of(picture)
        assert opening_of(session.state.play.puzzle).par == len(WINS[picture.id]), picture.id
        for cell in WINS[picture.id]:
            result = session.commit(moves.press, cell).result
        assert (result.outcome, result.stars, result.stars_before) == ("won", 3, 0)
        session.advance()
    assert (len(session.state.crowns), session.state.stars) == (len(WINS), {})
    assert summarize(session.state)[1:4] == (40, 48, 120)


def test_the_page_has_the_measured_table():
    page = (ROOT / "docs/developers/games/gem-flip.md").read_text("utf-8").splitlines()
    missing = [row for row in map(table_row, PICTURES.levels) if row not in page]
    assert not missing, "\n".join(missing)


def test_each_kind_of_tile_comes_alone_on_an_easy_board():
    firsts = [each for each in PICTURES.levels if ladder.brings(each) is not TileKind.PLAIN]
    assert [(each.id, ladder.brings(each).name) for each in firsts] == [
        ("tree", "HOLE"),
        ("flower", "CROSS"),
        ("key", "LOCKED"),
        ("wicket", "ROW"),
    ]
    for picture in firsts:
        assert len(WINS[picture.id]) <= 4
        # The hand points at the first of the kind, so following it must cost no star.
        shown = picture.layout.kinds.index(ladder.brings(picture))
        assert shown in WINS[picture.id] or shown not in picture.layout.patches


@pytest.mark.parametrize(
    ("picture", "tiles"), [("q . . .", "...."), ("r . .", "...."), ("r . .", "..."), ("r", "?")]
)
def test_a_slip_in_a_picture_is_refused(picture, tiles):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"id": "x", "number": 1, "picture": picture, "tiles": tiles}, Picture)


def test_a_hole_or_a_lock_takes_no_move_and_no_save_may_hold_one():
    state, kinds = at_picture("key").state, PICTURES["key"].layout.kinds
    for cell in (kinds.index(TileKind.HOLE), kinds.index(TileKind.LOCKED)):
        assert moves.press(state, cell).state == state
        assert not RULES.playable(Play(picture_puzzle("key"), Mode.PATH, Attempt((cell,))))
    assert moves.show_step(state).state == state


def test_the_game_opens_again_on_the_picture_in_hand():
    session = at_picture("kite")
    session.commit(moves.press, 10)
    assert states.session(RULES, session.state).state.play == session.state.play


@pytest.mark.parametrize("help_taken", [moves.ask_hint, moves.note_help])
def test_help_forfeits_the_crown_even_across_a_restart(help_taken):
    session = at_picture("window")
    session.commit(help_taken)
    for _ in range(2):
        session.commit(moves.press, 12)
        session.restart()
    assert solve(session).stars == 3
    assert session.state.crowns == ()
    session.open(picture_puzzle("window"))
    for _ in range(10):
        session.commit(moves.press, 12)
    assert solve(session).stars == 1
    assert (session.state.crowns, session.state.pictures) == (("pictures/window",), {"window": 3})


def test_a_level_that_is_restarted_and_then_left_is_given_up_once():
    session = states.session(RULES)
    session.commit(moves.ask_hint)
    session.restart()
    session.open(CAMPAIGN.puzzle_of(CAMPAIGN.levels[1]))
    assert [result.hints for result in session.store.results] == [1]


def test_a_level_has_a_crown_and_a_daily_or_shared_board_none():
    session = states.session(RULES)
    solve(session)
    for puzzle in (BOARD.puzzle(20, 1), RULES.daily(date(2027, 1, 1))):
        session.open(puzzle)
        solve(session)
    assert session.state.crowns == ("campaign/diagonal",)


def test_two_computers_keep_the_best_of_each():
    ours = State(pictures={"gift": 3, "tree": 1}, crowns=("pictures/gift",))
    theirs = State(pictures={"gift": 1, "tree": 2, "kite": 1}, crowns=("endless/2",))
    both = State(pictures={"gift": 3, "kite": 1, "tree": 2}, crowns=("endless/2", "pictures/gift"))
    assert SECTION.merged(ours, theirs) == SECTION.merged(theirs, ours) == both


def test_a_win_under_the_wrong_name_can_be_moved():
    session, gift = at_picture("gift"), picture_puzzle("gift")
    solve(session)
    session.advance()
    assert RULES.next_step(session.state, PICTURES, session.today).id == "window"
    assert RULES.forgetting(session.state, gift, 1).pictures == {"gift": 1}
    left = RULES.forgetting(session.state, gift, 0)
    assert (left.pictures, left.crowns, left.play) == ({}, (), None)
    win = SimpleNamespace(code=gift.code, stars=2)
    assert RULES.crediting(State(), win) == replace(State(), pictures={"gift": 2})
