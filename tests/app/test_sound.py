"""Listens to the real app through a PulseAudio server of the test's own."""

import re
import sys

import pytest

from kit import ROOT
from kit.testing.robot import wait_until
from kit.testing.tour.jewel_sorter import part_sorted
from ratna_models.games.jewel_sorter.state import SECTION
from ratna_models.profiles.policy import Policy
from ratna_models.profiles.settings_model import SettingsModel
from sounds import effects, music, synth
from support.gem_flip import tile
from support.pulse import loudest, needs_pulse, strength

RING_HZ, TAP_HZ = 1046.5, 329.6


@pytest.fixture
def sound_sort(spawn, open_store, pulse):
    def start(*flags, music=False, effects=100):
        store = open_store()
        store.progress().save(SECTION, part_sorted(11, 0))
        settings = SettingsModel(store)
        settings.playMusic(music)
        settings.setEffectsVolume(effects)
        store.folder.close()
        return spawn("--game", "jewel-sorter", *flags, mute=False, PULSE_SERVER=pulse.address)

    return start


def pick_up(app, pulse, clue):
    name = next(name for name in app.names() if f": {clue}, " in name)
    with pulse.recording() as samples:
        app.click(name)
    wait_until(lambda: pulse.listen() == 0)
    return samples


@pytest.mark.linux
@needs_pulse
def test_each_jewel_makes_its_tone_as_loud_as_asked(sound_sort, pulse):
    app = sound_sort()
    ring, tap = pick_up(app, pulse, "RING"), pick_up(app, pulse, "TAP")
    assert strength(ring, RING_HZ) > 10 * strength(ring, TAP_HZ)
    assert strength(tap, TAP_HZ) > 5 * strength(tap, RING_HZ)
    assert loudest(pick_up(app, pulse, "QUIET")) == 0
    app.kill()
    half = pick_up(sound_sort(effects=50), pulse, "RING")
    assert loudest(half) / loudest(ring) == pytest.approx(0.25, abs=0.08)


@pytest.mark.linux
@needs_pulse
def test_mute_is_silent(sound_sort, pulse):
    assert loudest(pick_up(sound_sort("--mute", music=True), pulse, "RING")) == 0


@pytest.mark.linux
@needs_pulse
def test_music_follows_its_switch_the_window_and_the_page(sound_sort, pulse):
    app = sound_sort(music=True)
    for silence, revive in (
        (lambda: app.click("Music"), lambda: app.click("Music")),
        (lambda: app.ask("window", "hide"), lambda: app.ask("window", "show")),
        (lambda: app.click("Home"), lambda: None),
    ):
        wait_until(lambda: pulse.listen() > 100)
        silence()
        wait_until(lambda: pulse.listen() == 0)
        revive()


@pytest.mark.linux
@needs_pulse
def test_gem_flip_and_eva_sound_and_number_magic_does_not(spawn, open_store, pulse):
    # A player from before the voice, for whom it is off.
    open_store().folder.close()
    app = spawn(mute=False, PULSE_SERVER=pulse.address)
    for game, press, sounds in (
        ("Gem Flip", tile(0), True),
        ("Number Magic", "START GAME", False),
        ("EVA: Crystal Journey", "Restart", True),
    ):
        app.click(re.compile(f"{game}: .*"))
        with pulse.recording() as samples:
            app.click(press)
        assert (loudest(samples) > 0) == sounds
        app.click("Home")
        wait_until(lambda: pulse.listen() == 0)


@pytest.mark.linux
@needs_pulse
def test_play_goes_on_when_the_device_goes_away_or_was_never_there(sound_sort, pulse):
    app = sound_sort(music=True)
    wait_until(lambda: pulse.listen() > 100)
    pulse.stop()
    for _ in range(2):
        app.click(re.compile(r"Jewel \d+: RING.*"))
        app.click("Box: RING")
        assert app.sees("1 / 12")
        app.process.terminate()
        assert app.process.wait() == 0
        app = sound_sort(music=True)


def test_play_goes_on_without_the_sound_library(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "ratna_models.audio.speaker", None)
    monkeypatch.setitem(sys.modules, "ratna_models.audio.clip_player", None)
    robot = start("--game", "gem-flip", mute=False)
    robot.click(tile(0))
    assert robot.sees("Moves: 1")


@pytest.mark.parametrize("name", music.TUNES)
def test_a_loop_is_gentle_and_has_no_click_at_its_seam(name):
    samples = music.render(music.TUNES[name])
    assert 0.1 < loudest(samples) < 0.7
    # A click is a bend in the wave sharper than any just before or after it.
    seam = samples[-200:] + samples[:200]
    bends = [abs(a - 2 * b + c) for a, b, c in zip(seam, seam[1:], seam[2:], strict=False)]
    assert max(bends[197:201]) <= max(bends[:197] + bends[201:])


def test_every_effect_starts_and_ends_at_rest_and_every_one_played_exists():
    for notes in effects.EFFECTS.values():
        samples = synth.mix(notes)
        assert (samples[0], samples[-1], loudest(samples) < 1) == (0, 0, True)
    calls = [
        call
        for path in ROOT.glob("qml/**/*.qml")
        for call in re.findall(r"sound\.play\((.*)\)", path.read_text("utf-8"))
    ]
    # EVA chooses most of hers from tables.
    eva = ROOT / "qml/Games/Eva"
    calls.append((eva / "Board/BoardSounds.qml").read_text("utf-8"))
    calls += re.findall("sound: (.*)", (eva / "Effects/PairCatalog.qml").read_text("utf-8"))
    played = {name for call in calls for name in re.findall(r'(?<!=== )"([a-z-]+)"', call)}
    assert {"flip", "frost", "pair-cross"} <= played
    assert played <= set(effects.EFFECTS)


@pytest.mark.linux
@needs_pulse
def test_the_corners_limit_lowers_the_volume(sound_sort, open_store, pulse):
    heard = []
    for limit in (100, 40):
        store = open_store()
        store.save_policy(Policy(volume_cap=limit))
        app = sound_sort()
        with pulse.recording() as samples:
            app.click(re.compile("Jewel .*: RING.*"))
        heard.append(loudest(samples))
        app.kill()
    assert 0 < heard[1] < heard[0] / 3


@pytest.mark.linux
@needs_pulse
def test_the_music_is_lowered_while_a_line_is_said(sound_sort, pulse, tmp_path):
    # A school's recording of silence, so that only the music is heard.
    hush = tmp_path / "voice/en/welcome-to-color-garden.wav"
    hush.parent.mkdir(parents=True)
    synth.write_wav(hush, [0.0] * 30 * synth.RATE)
    app = sound_sort(music=True)
    wait_until(lambda: pulse.listen() > 100)
    with pulse.recording(2) as usual:
        pass
    app.click("Read aloud")
    pulse.listen()
    with pulse.recording(2) as lowered:
        pass
    assert 0 < loudest(lowered) < loudest(usual) / 2
