"""The hub and its dialogs."""

from collections.abc import Iterator

from kit.testing.robot import Robot
from kit.testing.tour.words import said


def scenes(robot: Robot) -> Iterator[str]:
    close = said("Dialog", "Close")
    yield "hub"
    robot.click(said("HubBar", "Settings"))
    yield "settings"
    robot.click(said("SettingsDialog", "About Ratna Mela"))
    yield "about"
    robot.click(said("AboutDialog", "Font licence"))
    yield "licence"
    robot.click(close)
    robot.click(close)
    robot.click(said("SettingsDialog", "Change player"))
    robot.click(said("ProfilesDialog", "+ Add a player"))
    robot.click(said("ProfileEditor", "Save"))
    yield "new-player"
    robot.fill(said("ProfileEditor", "Name"), "लड्डू मूँछ Sharma")
    robot.fill(said("ProfileEditor", "Roll number (optional)"), "17")
    robot.keys("Return")
    robot.click(said("HubBar", "Change player: %1", "लड्डू मूँछ Sharma"))
    yield "players"
    robot.click(said("ProfileRow", "Edit %1", said("Avatars", "Player")))
    yield "edit-player"
    robot.click(said("LabeledField", "Touch keyboard for %1", said("ProfileEditor", "Name")))
    robot.click("क ख")
    yield "keyboard"
    robot.keys("Esc", "Esc")
    robot.click(close)
