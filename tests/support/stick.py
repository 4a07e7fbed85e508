"""For tests in which computers share a stick."""

from dataclasses import replace
from datetime import date

from support.lab import TODAY

LIST = "Roll\tName\n1\tAsha\n2\tRavi\n3\tMeena"
CLOCKS = (TODAY, date(2001, 1, 1), date(2070, 1, 1))


def go_round(stick, *computers):
    for pc in (*computers, *computers[:-1]):
        pc.sync(stick)
    first, *others = (pc.school() for pc in computers)
    assert all(each == first for each in others)


def edit(pc, child, /, **changes):
    pc.store.update(replace(pc.child(child), **changes))


def results(pc, name):
    return pc.saves(name).history.count
