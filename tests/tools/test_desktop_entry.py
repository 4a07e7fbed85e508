import configparser
import os
import re
import subprocess

import pytest
from PySide6.QtGui import QImageReader

from kit.packaging import DATA, build, icons
from ratna_mela.command_line import PROGRAM


def read(path):
    parser = configparser.ConfigParser(interpolation=None, delimiters="=")
    parser.optionxform = str
    parser.read_string(path.read_text("utf-8"))
    return parser["Desktop Entry"]


@pytest.fixture(scope="module")
def drawn(qapp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("icons")
    icons.write_all(folder)
    return folder


@pytest.fixture
def add_to_menu(drawn, tmp_path):
    def run(folder_name, *flags):
        folder = tmp_path / folder_name
        if not folder.exists():
            build.add_desktop_entry(folder, drawn)
        variables = {"PATH": os.defpath, "HOME": str(tmp_path / "home")}
        return subprocess.call([folder / "add-to-menu.sh", *flags], env=variables)

    return run


def test_the_entry_names_the_app_in_both_languages():
    entry = read(DATA / f"{PROGRAM}.desktop")
    assert entry["Type"] == "Application"
    assert entry["Exec"] == entry["Icon"] == entry["StartupWMClass"] == PROGRAM
    assert (entry["Name"], entry["Name[hi]"]) == ("Ratna Mela", "रत्न मेला")
    assert re.fullmatch(r"Game;(\w+;)*", entry["Categories"])
    for key in ("GenericName", "Comment", "Keywords"):
        assert entry[key].isascii()
        assert re.fullmatch(r"[\u0900-\u097f ;]+", entry[f"{key}[hi]"])


@pytest.mark.parametrize(
    ("name", "sides"),
    [
        ("ratna-mela.ico", {16, 24, 32, 48, 64, 256}),
        ("ratna-mela.icns", {32, 64, 128, 256, 512, 1024}),
        ("hicolor/48x48/apps/ratna-mela.png", {48}),
    ],
)
def test_an_icon_holds_the_picture_at_each_size(drawn, name, sides):
    reader, found = QImageReader(str(drawn / name)), set()
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        image = reader.read()
        middle = image.pixelColor(image.rect().center())
        assert (image.pixelColor(0, 0).alpha(), middle.alpha()) == (0, 255)
        found.add(image.width())
    assert found == sides


@pytest.mark.linux
def test_the_menu_follows_the_folder_and_can_be_cleared(add_to_menu, tmp_path):
    share = tmp_path / "home/.local/share"
    for name, written in (("नया folder", "नया folder"), ('a"$\\&', r'a\\"\\$\\\\&')):
        assert add_to_menu(name) == 0
        entry = read(share / "applications/ratna-mela.desktop")
        assert entry["Exec"] == f'"{tmp_path}/{written}/ratna-mela"'
    assert (share / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").exists()
    assert add_to_menu(name, "--remove") == 0
    assert not [path for path in share.rglob("*") if path.is_file()]


@pytest.mark.linux
@pytest.mark.parametrize("arguments", [["100%"], ["a=b"], ["fine", "--remvoe"]])
def test_a_path_that_no_menu_can_start_or_a_bad_flag_is_refused(add_to_menu, tmp_path, arguments):
    assert add_to_menu(*arguments) != 0
    assert not (tmp_path / "home").exists()
