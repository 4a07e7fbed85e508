import pytest

from kit import setup


@pytest.mark.parametrize(
    ("debian", "root", "agrees", "first_word"),
    [
        (True, True, False, "env"),
        (True, False, True, "sudo"),
        (True, False, False, None),
        (False, True, True, None),
    ],
)
def test_packages_are_installed_or_named(monkeypatch, capsys, debian, root, agrees, first_word):
    commands = []
    monkeypatch.setattr(setup, "_is_debian", lambda: debian)
    monkeypatch.setattr(setup, "_is_root", lambda: root)
    monkeypatch.setattr(setup, "_agrees", lambda question: agrees)
    monkeypatch.setattr(setup.shutil, "which", lambda name: name)
    monkeypatch.setattr(setup.subprocess, "call", lambda command, **_: commands.append(command))
    setup.provide(["libegl1"])
    if first_word:
        assert (commands[-1][0], commands[-1][-1]) == (first_word, "libegl1")
    else:
        assert commands == []
        assert "libegl1" in capsys.readouterr().err


def test_a_library_that_does_not_load_is_missing(monkeypatch):
    monkeypatch.setattr(setup, "_loads", lambda library: library != "libEGL.so.1")
    assert setup.missing_packages(for_checks=False) == ["libegl1"]
