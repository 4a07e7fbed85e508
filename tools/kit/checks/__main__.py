"""The checks themselves. They run inside the project's environment."""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial

from kit import ROOT
from kit.checks import qml, translations
from kit.voice import clips


def _module(*arguments: str, **variables: str) -> bool:
    command = [sys.executable, "-m", *arguments]
    return subprocess.call(command, cwd=ROOT, env=os.environ | variables) == 0


def _mypy_as(platform: str) -> bool:
    # A cache for each, or every platform would throw away the last one's.
    cache = f".mypy_cache/{platform}"
    return _module("mypy", "--strict", "--platform", platform, "--cache-dir", cache)


def _finds_nothing(find_problems: Callable[[], list[str]]) -> bool:
    problems = find_problems()
    print(*problems, sep="\n", end="\n" if problems else "")
    return not problems


LINTERS: dict[str, Callable[[], bool]] = {
    "ruff": partial(_module, "ruff", "check", "--quiet"),
    "ruff format": partial(_module, "ruff", "format", "--quiet", "--check"),
    **{f"mypy {name}": partial(_mypy_as, name) for name in ("linux", "win32", "darwin")},
    "qmllint": qml.lint,
    "qmlformat": partial(_finds_nothing, qml.unformatted),
    "qmldir": partial(_finds_nothing, qml.outdated_listings),
    "translations": partial(_finds_nothing, translations.problems),
    "voice": partial(_finds_nothing, clips.problems),
}
# So that a use of freed memory crashes a test, and not only now and then a child's game.
# It slows every test, so only the few on OpenGL, where layers and 3D scenes live, have it.
_SPOIL_FREED_MEMORY = "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165"
_PYTEST = ("pytest", "-q", "--dist", "worksteal")
# Only on Linux has each worker a screen of its own. Elsewhere they would fight over the keyboard.
_WORKERS = "4" if sys.platform == "linux" else "0"
_all_tests = partial(_module, *_PYTEST, "tests", "-n", _WORKERS)
# A process has one renderer, and without a GPU the software one takes half the time.
TESTS: dict[str, Callable[[], bool]] = {
    "pytest": partial(_all_tests, "-m", "not opengl", "--renderer", "software"),
    "pytest, on OpenGL": partial(_all_tests, "-m", "opengl", GLIBC_TUNABLES=_SPOIL_FREED_MEMORY),
}

_QUICK_TESTS = (
    *(f"tests/{name}" for name in ("core", "games", "play", "profiles", "qt", "saves")),
    *(f"tests/classroom/test_{name}.py" for name in ("figures", "matching", "transfer")),
    *(f"tests/storage/test_{name}.py" for name in ("save_file", "stores")),
    "tests/test_imports.py",
)
QUICK: dict[str, Callable[[], bool]] = {
    **{name: check for name, check in LINTERS.items() if name not in ("mypy win32", "mypy darwin")},
    "pytest": partial(_module, *_PYTEST, "-n", "2", *_QUICK_TESTS),
}


def main() -> int:
    parser = argparse.ArgumentParser("tools/check.py")
    parser.add_argument("--fix", action="store_true", help="reformat, and update the .ts files")
    parser.add_argument("--no-tests", action="store_true", help="run only the linters")
    parser.add_argument("--no-linters", action="store_true", help="run only the tests")
    parser.add_argument("--quick", action="store_true", help="only what takes about a minute")
    options = parser.parse_args()
    if options.fix:
        _module("ruff", "check", "--quiet", "--fix-only")
        _module("ruff", "format", "--quiet")
        qml.reformat()
        qml.update_listings()
        translations.update(translations.FOLDER)
    failed = []
    for name, check in (QUICK if options.quick else LINTERS | TESTS).items():
        if options.no_tests if name in TESTS else options.no_linters:
            continue
        print(f"== {name}", flush=True)
        if not check():
            failed.append(name)
    if failed:
        print(f"FAILED: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
