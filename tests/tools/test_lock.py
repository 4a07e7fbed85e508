"""uv.lock must install on every system that we build for, and on anyone's network."""

import re
import tomllib

import pytest

from kit import ROOT

LOCK = (ROOT / "uv.lock").read_text("utf-8")
PACKAGES = tomllib.loads(LOCK)["package"]
SYSTEMS = {
    "Windows": r"win_amd64",
    "macOS arm64": r"macosx_\w+_(arm64|universal2)",
    "macOS x86-64": r"macosx_\w+_(x86_64|universal2)",
    "Linux": r"manylinux\w+_x86_64",
}


def needed_by(name):
    for package in PACKAGES:
        if package["name"] == name:
            for dependency in package.get("dependencies", []):
                yield dependency["name"]
                yield from needed_by(dependency["name"])


def fits(wheel, minor, system):
    pythons, abi, platforms = wheel["url"].removesuffix(".whl").split("-")[-3:]
    if abi == "abi3":
        runs = int(pythons.split(".")[0].removeprefix("cp3")) <= minor
    else:
        runs = abi in ("none", f"cp3{minor}")
    return runs and any(re.fullmatch(f"any|{system}", tag) for tag in platforms.split("."))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_runtime_dependency_has_a_wheel(system):
    needed = set(needed_by("ratna-mela"))
    assert {"msgspec", "shiboken6"} <= needed
    assert not [
        (package["name"], f"3.{minor}")
        for package in PACKAGES
        for minor in range(11, 15)
        if package["name"] in needed
        and not any(fits(wheel, minor, SYSTEMS[system]) for wheel in package.get("wheels", []))
    ]


def test_only_pypi_is_named():
    sources = re.findall(r'\b(?:url|registry|path|git) = "((?:\w+://)?[^/"]*)', LOCK)
    assert set(sources) == {"https://pypi.org", "https://files.pythonhosted.org"}
