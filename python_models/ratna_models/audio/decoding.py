"""Turns a recording into samples. The packaged Qt can itself play only WAV files."""

from contextlib import closing
from itertools import islice
from pathlib import Path

import miniaudio

from ratna_models.audio.lines import OWN_LIMIT_MEGABYTES, OWN_SUFFIXES, VOICE_RATE

LONGEST_SECONDS = 60
_SAMPLE_BYTES = 2


class UnplayableError(Exception):
    """The message names the cause."""


def decode(recording: bytes) -> bytes:
    """Gives one channel of 16-bit samples."""
    try:
        # A second at a time, since a small file may unpack to hours of sound.
        stream = miniaudio.stream_memory(
            recording, nchannels=1, sample_rate=VOICE_RATE, frames_to_read=VOICE_RATE
        )
        with closing(stream):
            samples = b"".join(islice(stream, LONGEST_SECONDS + 1))
    except miniaudio.DecodeError as error:
        raise UnplayableError(f"it is damaged, or none of {', '.join(OWN_SUFFIXES)}") from error
    if not 0 < len(samples) <= LONGEST_SECONDS * VOICE_RATE * _SAMPLE_BYTES:
        raise UnplayableError(f"it is empty, or longer than {LONGEST_SECONDS} seconds")
    return samples


def decode_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > OWN_LIMIT_MEGABYTES * 1_000_000:
            raise UnplayableError(f"it is over {OWN_LIMIT_MEGABYTES} MB")
        return decode(path.read_bytes())
    except OSError as error:
        raise UnplayableError(f"it can't be read: {error.strerror}") from error
