"""A school's own recording, whatever length its head claims."""

import io
import wave

import pytest

from ratna_models.audio import decoding
from ratna_models.audio.lines import VOICE_RATE


def silence(seconds, rate):
    recording = io.BytesIO()
    with wave.open(recording, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(bytes(2 * seconds * rate))
    return recording.getvalue()


def test_the_longest_recording_is_decoded_whole():
    assert decoding.decode(silence(60, VOICE_RATE)) == bytes(2 * 60 * VOICE_RATE)


@pytest.mark.parametrize(("seconds", "rate"), [(0, 8000), (61, 8000), (100_000, 1)])
def test_an_empty_or_longer_one_is_refused_without_being_unpacked(seconds, rate):
    with pytest.raises(decoding.UnplayableError, match="empty, or longer than 60 seconds"):
        decoding.decode(silence(seconds, rate))
