"""Forty weeks of one class on three computers, with a stick and no network."""

import csv
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from kit.testing.school import NAMES
from ratna_mela import admin, resources
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.roster_edits import promoted_name

FIRST_MONDAY = date(2027, 7, 5)
# By how many days each computer's clock is out.
CLOCK_ERRORS = (0, -9000, 3)


def test_a_school_year_on_three_computers(computer, tmp_path):
    rng, computers, played = SeededRandom(7), [computer() for _ in CLOCK_ERRORS], Counter()
    names = NAMES[:6]

    def sync_in_any_order():
        for pc in rng.shuffled(computers)[: 1 + rng.below(3)]:
            pc.sync(tmp_path)

    computers[0].add_list("2 A", "\n".join(["Name", *names]))
    computers[0].add_list("2 B", "Gopal")
    for pc in computers:
        pc.sync(tmp_path)
    ids = {name: computers[0].child(name).id for name in names}
    for week in range(40):
        for pc, error in zip(computers, CLOCK_ERRORS, strict=True):
            pc.today = FIRST_MONDAY + timedelta(7 * week + error)
        desk = rng.choice(computers)
        desk.register.set_work("2 A", [rng.choice("ACH")], [])
        if week == 10:
            desk.register.move(desk.store.roster[ids["Kiran"]], "2 B")
        if week == 20:
            desk.store.update(replace(desk.store.roster[ids["Rahul"]], name="Rahul Verma"))
        sync_in_any_order()
        for name in rng.shuffled(names)[:3]:
            pc = rng.choice(computers)
            played[name] += len(pc.turn(pc.store.roster[ids[name]], missing=name == "Tara"))
        sync_in_any_order()
        rng.choice(computers).start()

    for pc in (*rng.shuffled(computers), computers[1]):
        pc.sync(tmp_path)
    for group in ("2 A", "2 B"):
        computers[1].register.rename_class(group, promoted_name(group), promote=True)
    for pc in (*computers, *reversed(computers)):
        pc.today = FIRST_MONDAY + timedelta(weeks=40)
        pc.sync(tmp_path)
    for pc in computers[1:]:
        pc.sync(tmp_path)

    assert computers[0].school() == computers[1].school() == computers[2].school()
    assert played.total() > 60
    resources.install()
    tables = set()
    for pc in computers:
        roster = pc.store.roster
        assert [each.name for each in roster.members("3 B")] == ["Gopal", "Kiran"]
        assert (roster.groups, roster[ids["Rahul"]].name) == (["3 A", "3 B"], "Rahul Verma")
        assert {name: pc.saves(roster[ids[name]]).history.count for name in names} == played
        assert not any(roster.work_of(each) for each in roster.players)
        admin.reports(pc.store, lambda: "en").write(roster.groups, tmp_path / "year.csv")
        tables.add((tmp_path / "year.csv").read_text("utf-8-sig"))
    (table,) = tables
    weak = [row["Name"] for row in csv.DictReader(table.splitlines()) if row["Needs help with"]]
    assert weak == ["Tara"]
