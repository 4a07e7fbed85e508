"""Reading aloud, through a speech-dispatcher of the test's own."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from PySide6.QtCore import QLocale
from ratna_models.audio.voice_model import speakable

from kit.testing.robot import wait_until
from ratna_mela import voice
from support.process import environment
from support.pulse import loudest, needs_pulse

needs_speech = pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speechd")
NO_VOICE = re.compile("(?s)This computer has no voice.*")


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


def test_emoji_are_not_read_out():
    assert speakable("🏵️ बस! ↻ 8 ✨") == "बस! 8"


@pytest.mark.linux
@needs_speech
@needs_pulse
def test_hindi_is_spoken_only_when_asked_and_can_be_stopped(spawn, pulse, speech):
    flags = ("--game", "number-magic", "--lang", "hi")
    app = spawn(*flags, mute=False, PULSE_SERVER=pulse.address, SPEECHD_ADDRESS=speech)
    assert pulse.listen() == 0
    app.click("पढ़कर सुनाओ")
    wait_until(lambda: pulse.listen() > 1000)
    app.find("पढ़कर सुनाओ")
    for step in ("खिलाड़ी की सेटिंग", "मुझे पढ़कर सुनाओ", "बंद करो", "START GAME"):
        app.click(step)
    with pulse.recording() as heard:
        app.find("पढ़ना रोको")
    assert loudest(heard) > 1000
    app.click("मेले में लौटो")
    wait_until(lambda: pulse.listen() == 0)


@pytest.mark.linux
@needs_speech
def test_with_no_voice_it_says_how_to_get_one(spawn, tmp_path):
    nowhere = {"SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none", "SPEECHD_CMD": "/bin/false"}
    app = spawn("--game", "number-magic", "--lang", "en", mute=False, **nowhere)
    app.click("Read aloud")
    app.find(NO_VOICE)
    assert any("speech-dispatcher-espeak-ng" in name for name in app.names())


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
