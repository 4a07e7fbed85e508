"""Prints the table of docs/performance.md. It needs Linux, Xvfb, strace and Debian's gcompris-qt.

GCompris needs libqt5svg5 too. Without it, it starts sooner because it draws no pictures.

uv run tools/benchmark.py [--runs 5] [--only start open still idle frames moves answers backups why]
"""

import argparse
import multiprocessing
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cached_property
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple, ParamSpec, TypeVar

from kit.bench import backups, inside, outside, waiting
from kit.testing import school
from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder

P = ParamSpec("P")
T = TypeVar("T")

_RENDERERS = {"gpu": "", "software": ", software renderer"}


class Row(NamedTuple):
    figure: str
    ours: float
    unit: str
    peer: str
    theirs: float
    # The most that ours may be, as a multiple of theirs.
    limit: float | None

    def __str__(self) -> str:
        ratio = f"{self.ours / self.theirs:.2f}" if self.theirs else "–"
        met = self.limit is not None and self.ours <= self.limit * self.theirs
        goal = "–" if self.limit is None else f"{self.limit:g}: {'met' if met else '**missed**'}"
        ours, theirs = (
            f"{n:.{0 if n >= 100 else 1}f} {self.unit}" for n in (self.ours, self.theirs)
        )
        return f"| {self.figure} | {ours} | {self.peer} {theirs} | {ratio} | {goal} |"


class Bench:
    def __init__(self, scratch: Path, runs: int) -> None:
        self._home, self._runs = scratch, range(runs)
        self._new, self._school = scratch / "new", scratch / "school"

    def start(self) -> Iterator[Row]:
        peer, new, software, full, _ = self._starts
        yield Row("start to the hub", new[0], "ms", "GCompris", peer[0], 0.6)
        yield Row("start, software renderer", software[0], "ms", "GCompris", peer[0], 0.45)
        yield Row("memory at the hub", new[1], "MB", "GCompris", peer[1], 0.9)
        yield Row("memory, software renderer", software[1], "MB", "GCompris", peer[1], 0.5)
        yield Row("start, 600 profiles and a year", full[0], "ms", "one new profile", new[0], 1.2)

    def open(self) -> Iterator[Row]:
        for game in GAMES:
            _apart(inside.opening, game.id)
            took = median(_apart(inside.opening, game.id) for _ in self._runs)
            limit = 1 if game.id == "eva" else 0.25
            yield Row(
                f"hub to {game.title}", took, "ms", "GCompris's start", self._starts[0][0], limit
            )

    def still(self) -> Iterator[Row]:
        frames, share = _medians([_apart(inside.stillness) for _ in self._runs])
        yield Row("frames a second, worst still screen", frames, "", "none:", 0, 1)
        yield Row("processor, worst still screen", share, "%", "one core", 100, 0.01)

    def idle(self) -> Iterator[Row]:
        """Once each, since each is an average over 20 seconds."""
        peer = outside.first_seconds(self._gcompris, self._home)
        yield Row("processor at GCompris's menu", peer, "%", "one core", 100, None)
        for drawing, name in _RENDERERS.items():
            hub = outside.ours(self._home / f"idle-{drawing}", "--renderer", drawing)
            outside.watch(hub, self._home)
            share = outside.first_seconds(hub, self._home)
            yield Row(f"processor at the hub{name}", share, "%", "one core", 100, 0.1)
            for game in GAMES:
                share = _apart(waiting.between_moves, game.id, drawing)
                limit = 0.35 if (game.id, drawing) == ("eva", "gpu") else 0.1
                figure = f"processor between moves, {game.title}{name}"
                yield Row(figure, share, "%", "one core", 100, limit)
            share = _apart(waiting.slideshow, drawing)
            yield Row(f"processor at the slideshow{name}", share, "%", "one core", 100, 0.03)

    def answers(self) -> Iterator[Row]:
        for drawing, name in _RENDERERS.items():
            took = waiting.on_a_slow_disk(drawing)
            yield Row(f"press to frame, on a slow disk{name}", took, "ms", "a frame", 1000 / 60, 2)
        _apart(_fill_school, self._school)
        took, stall = _medians([_apart(waiting.report, self._school) for _ in self._runs])
        peer = self._starts[0][0]
        yield Row("report for 45 of 600 children", took, "ms", "GCompris's start", peer, 0.5)
        yield Row("that report, longest between frames", stall, "ms", "a second", 1000, 0.2)

    def frames(self) -> Iterator[Row]:
        yield from self._frames(
            "PlainScene", "plain 3D", [("eva", (500, 900)), ("eva", (1366, 768))], 1.5
        )
        yield from self._frames("PlainScene", "plain 3D", [("eva", (1920, 1080))], None)
        flat = [(game.id, (1366, 768)) for game in GAMES if game.id != "eva"]
        yield from self._frames("PlainRectangles", "rectangles", flat, 4)
        yield from self._frames("PlainRectangles", "rectangles", flat, None, "software")

    def moves(self) -> Iterator[Row]:
        _apart(_fill_school, self._school)
        runs = [
            [_apart(inside.moves, saves) for saves in (self._new, self._school)] for _ in self._runs
        ]
        for game in GAMES:
            worst = median(quantiles(new[game.id], n=100)[-1] for new, _ in runs)
            yield Row(
                f"a move in {game.title}, 99th percentile", worst, "ms", "a frame", 1000 / 60, 0.5
            )
        new, full = _medians(
            [[median(t for ts in each.values() for t in ts) for each in run] for run in runs]
        )
        yield Row("a move, 600 profiles and a year", full, "ms", "one new profile", new, 1.2)

    def backups(self) -> Iterator[Row]:
        """Once only, since it takes minutes."""
        full, empty, stick = (self._home / name for name in ("full", "empty", "stick"))
        stick.mkdir()
        _apart(_fill_school, full, PROFILE_LIMIT)
        for name, cost in (
            ("backing up", _apart(backups.back_up, full, stick)),
            ("merging", _apart(backups.merge, empty, stick)),
        ):
            figure = f"{name} 1,000 children ({cost.seconds:.0f} s)"
            yield Row(f"{figure}, extra memory", cost.megabytes, "MB", "allowed:", 150, 1)
            yield Row(f"{figure}, longest stall", cost.stall_ms, "ms", "a second", 1000, 1)

    def why(self) -> Iterator[Row | str]:
        """What the stack costs before the app does anything, and where a start goes."""
        peer, *_, empty = self._starts
        yield Row("start of an empty PySide6 window", empty[0], "ms", "GCompris", peer[0], None)
        yield Row("memory of an empty PySide6 window", empty[1], "MB", "GCompris", peer[1], None)
        plain, layered = (
            median(_apart(inside.plain_frame, "PlainRectangles", layered=on)[0] for _ in self._runs)
            for on in (False, True)
        )
        yield Row(
            "frame of the rectangles over one layer", layered, "ms", "rectangles", plain, None
        )
        yield "\n| after | OpenGL | software renderer |\n| --- | --- | --- |"
        both = [
            [outside.stages(self._new, drawing, self._home) for _ in self._runs]
            for drawing in ("gpu", "software")
        ]
        for stage in both[0][0]:
            cells = (
                "{:.0f} ms, {:.0f} MB".format(*_medians([run[stage] for run in runs]))
                for runs in both
            )
            yield f"| {stage} | {' | '.join(cells)} |"

    def _frames(
        self,
        plain: str,
        name: str,
        games: list[tuple[str, tuple[int, int]]],
        limit: float | None,
        drawing: str = "gpu",
    ) -> Iterator[Row]:
        for game_id, size in games:
            # In turns with the yardstick, because a machine's speed drifts.
            cost, rate, base, _ = _medians(
                [
                    (
                        *_apart(inside.game_frame, game_id, size, drawing),
                        *_apart(inside.plain_frame, plain, size),
                    )
                    for _ in self._runs
                ]
            )
            title = next(game.title for game in GAMES if game.id == game_id)
            figure = f"frame of {title}, {size[0]}×{size[1]} ({rate:.0f} a second)"
            yield Row(figure + _RENDERERS[drawing], cost, "ms", name, base, limit)

    @cached_property
    def _gcompris(self) -> list[str]:
        return outside.gcompris(self._home) or sys.exit("Install gcompris-qt first.")

    @cached_property
    def _starts(self) -> list[list[float]]:
        """Each is run once first, to fill its caches, and then they take turns."""
        _apart(_fill_school, self._school)
        commands = [
            self._gcompris,
            outside.ours(self._new),
            outside.ours(self._new, "--renderer", "software"),
            outside.ours(self._school),
            outside.empty_window(),
        ]
        rounds = [[outside.watch(each, self._home) for each in commands] for _ in (0, *self._runs)]
        return [_medians(starts) for starts in zip(*rounds[1:], strict=True)]


def _fill_school(path: Path, children: int = 600) -> None:
    if path.exists():
        return
    with closing(SaveFolder(path)) as folder:
        store, year = AppStore(folder, SECTIONS), school.history(1)
        store.update(*school.children(children))
        for child in store.roster.profiles:
            with folder.briefly():
                store.progress(child.id).put_history(year)
                folder.flush()


def _medians(runs: Sequence[Sequence[float]]) -> list[float]:
    return [median(column) for column in zip(*runs, strict=True)]


def _apart(work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments, **named).result()


def main() -> None:
    parts = ("start", "open", "still", "idle", "frames", "moves", "answers", "backups", "why")
    parser = argparse.ArgumentParser(description="Measures speed and memory against peers.")
    parser.add_argument("--runs", type=int, default=5, help="each figure is the median of these")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    asked = parser.parse_args()
    print("| figure | ours | against | ratio | goal |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), asked.runs)
        for part in asked.only:
            for row in getattr(bench, part)():
                print(row, flush=True)


if __name__ == "__main__":
    main()
