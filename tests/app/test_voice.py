"""The voice as it is heard, through a PulseAudio and a speech-dispatcher of the test's own."""

import array
import csv
import json
import math
import shutil
import subprocess
import sys
import wave
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QSignalSpy

from kit.testing.robot import wait_until
from ratna_mela import doctor, resources, voice
from ratna_models.audio.name_voice import NameVoice
from support.process import environment, run
from support.pulse import loudest, needs_pulse, strength

needs_speech = pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speechd")


@pytest.fixture
def speech(pulse):
    folder = Path(pulse.address.removeprefix("unix:")).parent
    flags = ["--run-single", "--timeout", "0", "--socket-path", folder / "speech"]
    variables = environment(
        HOME=str(folder), XDG_RUNTIME_DIR=str(folder), PULSE_SERVER=pulse.address
    )
    with subprocess.Popen(
        ["speech-dispatcher", *flags], env=variables, stderr=subprocess.DEVNULL
    ) as server:
        wait_until((folder / "speech").exists)
        yield f"unix_socket:{folder}/speech"
        server.terminate()


def tone(path, hertz):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        # As a recorder on a school's computer saves it.
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        levels = (int(9000 * math.sin(at // 2 * math.tau * hertz / 44100)) for at in range(88200))
        file.writeframes(array.array("h", levels).tobytes())


@pytest.mark.linux
@needs_pulse
def test_it_speaks_with_no_speech_engine_and_a_tap_stops_it(spawn, pulse, tmp_path):
    nowhere = {"SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none", "SPEECHD_CMD": "/bin/false"}
    flags = ("--game", "story-merge", "--lang", "hi")
    app = spawn(*flags, mute=False, PULSE_SERVER=pulse.address, **nowhere)
    wait_until(lambda: pulse.listen() > 3000)
    app.click("पढ़ना रोको")
    wait_until(lambda: pulse.listen() == 0)
    with pulse.recording() as heard:
        app.click("पढ़कर सुनाओ")
    assert loudest(heard) > 3000


@pytest.mark.linux
@needs_pulse
def test_a_schools_recording_is_played_in_a_lines_place(spawn, pulse, tmp_path):
    tone(tmp_path / "voice/en/Think-of-any-whole-number-and-keep-it-in-your.wav.WAV", 1000)
    app = spawn("--game", "number-magic", "--lang", "en", mute=False, PULSE_SERVER=pulse.address)
    with pulse.recording() as heard:
        app.click("Read aloud")
    assert strength(heard, 1000) > 10 * strength(heard, 1300)


@pytest.mark.linux
@needs_pulse
@needs_speech
def test_a_name_is_said_by_the_systems_voice(qapp, pulse, speech, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", speech)
    names = NameVoice([sys.executable, "-m", "ratna_mela", "speak"], None)
    done = QSignalSpy(names.finished)

    def is_heard():
        # The first tries may come before the engine is ready.
        count = done.count()
        with pulse.recording(0.1) as heard:
            assert names.say("आशा", "hi", 1)
            wait_until(lambda: done.count() > count)
        return loudest(heard) > 1000

    wait_until(is_heard)
    names.close()


def test_doctor_names_each_recording_that_is_not_used(qapp, tmp_path):
    tone(tmp_path / "voice/hi/well-done.wav", 500)
    tone(tmp_path / "voice/hi/wel-done.wav", 500)
    tone(tmp_path / "voice/well-done.wav", 500)
    (tmp_path / "voice/hi/tap-here-to-start.m4a").write_bytes(b"\0\0\0 ftypM4A " + bytes(999))
    (tmp_path / "voice/hi/._well-done.wav").touch()
    resources.install()
    faults = [each.detail for each in doctor.voice(tmp_path) if not each.healthy]
    causes = (
        "start.m4a is not used: it is damaged, or none of",
        "wel-done.wav is not used: no line",
        "go in",
    )
    assert [cause in fault for cause, fault in zip(causes, faults, strict=True)] == [True] * 3


def test_lines_lists_each_id_with_its_words():
    rows = list(csv.reader(run("lines", "--lang", "hi").stdout.splitlines()))
    assert rows[0] == ["id", "words"]
    assert dict(rows)["you-won-a-star"] == "तुमने एक सितारा जीता!"


@pytest.mark.parametrize("offered", [["sapi", "mock", "winrt"], ["winrt", "sapi"]])
def test_winrt_comes_first_and_each_engine_is_tried_for_each_language(qapp, monkeypatch, offered):
    engines = {name: MagicMock() for name in offered}
    engines["winrt"].availableLocales.return_value = [QLocale("en_US"), QLocale("hi_IN")]
    engines["sapi"].availableLocales.return_value = [QLocale("en_US"), QLocale("ta_IN")]
    speech = MagicMock(side_effect=engines.get, **{"availableEngines.return_value": offered})
    monkeypatch.setattr(voice, "QTextToSpeech", speech)
    speaker = voice.Voice()
    for language in ("en", "ta", "hi"):
        order = {"serial": 1, "text": language, "language": language, "volume": 1}
        speaker.ordered.emit(json.dumps(order))
    said = {name: [call.args[0] for call in engines[name].say.mock_calls] for name in engines}
    assert (said["winrt"], said["sapi"]) == (["en", "hi"], ["ta"])
