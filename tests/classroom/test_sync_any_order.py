"""Random deeds on three computers whose clocks disagree."""

import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from support.lab import TODAY, Computer
from support.stick import CLOCKS, LIST, go_round

DEEDS = ("sync", "sync", "sync", "play", "rename", "move", "reset", "delete", "join", "add")
DEEDS += ("promote", "set", "turn", "music")


def act(pc, stick, deed, number):
    named = sorted((x for x in pc.store.roster.players if x.name), key=lambda x: x.register_order)
    if deed in ("sync", "add") or len(named) < 2:
        pc.sync(stick) if deed == "sync" else pc.add_list("1 A", f"Asha\nChild {number}")
        return
    child, other = named[number % len(named)], named[(number + 1) % len(named)]
    register, turns = pc.register, pc.store.progress(child.id).history.results
    {
        "play": lambda: pc.turn(child, "count-3", missing=number % 2),
        "rename": lambda: pc.store.update(replace(child, name=f"Name {number}")),
        "move": lambda: register.move(child, f"{number % 2 + 1} A"),
        "reset": lambda: pc.store.reset(child.id),
        "delete": lambda: pc.store.delete(child.id),
        "join": lambda: register.join(child, other),
        "promote": lambda: register.rename_class(child.group, f"{number} A", promote=True),
        "set": lambda: register.set_work(child.group, ["C"], [child] * (number % 2)),
        "turn": lambda: turns and register.move_turn(child, turns[-1].origin, other),
        "music": lambda: register.set_for_class(child.group, music=bool(number % 2)),
    }[deed]()


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from(DEEDS), st.integers(0, 5)),
        min_size=15,
        max_size=30,
    )
)
def test_whatever_is_done_in_whatever_order_they_end_alike(qapp, deeds):
    with ExitStack() as stack:
        stick = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        computers = [Computer(stack) for _ in range(3)]
        for pc, clock in zip(computers, CLOCKS, strict=True):
            pc.today = clock
            pc.add_list("1 A", LIST)
        for place, deed, number in deeds:
            act(computers[place], stick, deed, number)
        for pc in computers:
            pc.today = TODAY
            pc.sync(stick)
        go_round(stick, *computers)
        for group in computers[0].store.roster.groups:
            members = computers[0].store.roster.members(group)
            assert len({each.avatar for each in members}) == len(members)
