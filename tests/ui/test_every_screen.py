"""Walks every screen and dialog, and holds each to the rules that a program can see."""

import itertools
import subprocess
import sys

import pytest
from PySide6.QtQml import QQmlProperty

from kit import ROOT
from kit.testing import audit, tour
from kit.testing.tour import jewel_sorter
from kit.testing.tour.words import open_on
from ratna_mela.catalog import GAME_IDS
from support.process import environment


@pytest.mark.parametrize("part", tour.PARTS)
def test_nothing_is_cut_unnamed_or_too_small(qapp, part):
    # In a process of its own, on the software renderer, which resizes many times faster.
    command = [sys.executable, ROOT / "tools/audit.py", "--quick", "--parts", part]
    ran = subprocess.run(command, env=environment(), capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("target", "damage", "fault"),
    [
        ("Settings", {"text": ""}, "has no name"),
        ("Settings", {"width": 30}, "is too small"),
        ("Settings", {"x": 5000}, "is off the screen"),
        ("Welcome to the fair! Pick a stall and play.", {"height": 4}, "is cut"),
        ("Welcome to the fair! Pick a stall and play.", {"y": 330}, "overlaps"),
    ],
)
def test_the_audit_finds_each_kind_of_fault(start, target, damage, fault):
    robot = start()
    assert list(audit.faults(robot)) == []
    item = robot.find(target)
    for name, value in damage.items():
        item.setProperty(name, value)
    assert any(fault in each for each in audit.faults(robot))


def contrast(first, second):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in colour.getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(first) / luminance(second), luminance(second) / luminance(first))


def test_every_skins_text_has_enough_contrast(start):
    robot, pairs = start(), [("accentText", "accent"), ("accentText", "accentEnd")]
    pairs += itertools.product(("text", "mutedText", "danger"), ("surface", "surfaceEnd"))

    def pages():
        for game in ("", *GAME_IDS):
            robot.app.games.leave()
            robot.app.games.open(game)
            yield game
        open_on(robot.app, jewel_sorter.SECTION, jewel_sorter.part_sorted(5, 0))
        yield "night"

    weak = []
    for page in pages():
        robot.settle()
        skin = next(item for item in robot.items() if item.property("clockRuns") is not None)
        for ink, ground in pairs:
            ratio = contrast(*(QQmlProperty.read(skin, f"skin.{name}") for name in (ink, ground)))
            weak += [(page, ink, ground, ratio)] if ratio < 4.5 else []
    assert weak == []
