"""What a player can do in a lesson of the path."""

from dataclasses import replace
from datetime import date

from ratna_models.games.jewel_sorter.rules.path import adapting, dealer, marking
from ratna_models.games.jewel_sorter.state import Drop, State
from ratna_models.play.rules import Turn


def drop(state: State, made: Drop, today: date) -> Turn[State]:
    if not (_slot_in_hand(state, made.jewel) and marking.is_real(made, state.current)):
        return Turn(state)
    state = state.with_attempt(replace(state.attempt, drops=(*state.attempt.drops, made)))
    if (marks := marking.marks_of(state.current)).finished:
        lesson = dealer.lesson_of(state.current.puzzle)
        records = adapting.recorded(
            state.lessons, lesson, today, stars=marks.stars, known=marks.known
        )
        state = replace(state, lessons=records)
    return Turn(state)


def note_help(state: State, piece: int) -> Turn[State]:
    """Only help that comes before any miss makes a try hinted."""
    slot = _slot_in_hand(state, piece)
    if slot is None or marking.marks_of(state.current).misses[slot.question]:
        return Turn(state)
    helped = tuple(sorted({*state.attempt.helped, slot.question}))
    return Turn(state.with_attempt(replace(state.attempt, helped=helped)))


def _slot_in_hand(state: State, piece: int) -> marking.Slot | None:
    """None unless the piece is on the table."""
    if not (state.play and dealer.is_on_path(state.play.puzzle)):
        return None
    marks, slots = marking.marks_of(state.play), marking.slots(marking.rounds_of(state.play))
    on_table = 0 <= piece < len(slots) and piece not in marks.placed
    return slots[piece] if on_table and slots[piece].round == marks.round else None
