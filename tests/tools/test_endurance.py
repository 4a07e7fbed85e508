"""A short seeded run of each trial of tools/endure.py."""

import subprocess
import sys

import pytest

from kit import ROOT
from kit.testing.endurance import agreement
from kit.testing.robot import wait_until
from support.process import environment


@pytest.mark.parametrize(
    ("trial", "count", "renderer"),
    [
        ("monkey", 680, "software"),
        ("monkey", 440, "auto"),
        ("visits", 15, "software"),
        ("kills", 5, "software"),
        ("fuzz", 112, "software"),
    ],
)
def test_a_short_trial(qapp, trial, count, renderer):
    command = [
        sys.executable,
        ROOT / "tools/endure.py",
        trial,
        f"--count={count}",
        f"--renderer={renderer}",
    ]
    ran = subprocess.run(command, env=environment(), capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stdout.split()[:1]) == (0, [str(count)]), ran.stdout + ran.stderr


def test_a_view_that_is_unlike_its_model_is_noticed(start):
    robot = start("--game", "gem-flip")
    assert wait_until(lambda: agreement.holds(robot.app))
    robot.app.games.current.blockSignals(True)
    robot.app.games.current.press(0)
    assert not agreement.holds(robot.app)
