"""Turns a recording into samples. The packaged Qt can itself play only WAV files."""

from pathlib import Path

import miniaudio

from ratna_models.audio.lines import OWN_LIMIT_MEGABYTES, OWN_SUFFIXES, VOICE_RATE

LONGEST_SECONDS = 60


class UnplayableError(Exception):
    """The message names the cause."""


def decode(recording: bytes) -> bytes:
    """Gives one channel of 16-bit samples."""
    try:
        sound = miniaudio.decode(recording, nchannels=1, sample_rate=VOICE_RATE)
    except miniaudio.DecodeError as error:
        raise UnplayableError(f"it is damaged, or none of {', '.join(OWN_SUFFIXES)}") from error
    if not 0 < sound.duration <= LONGEST_SECONDS:
        raise UnplayableError(f"it is empty, or longer than {LONGEST_SECONDS} seconds")
    return bytes(sound.samples)


def decode_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > OWN_LIMIT_MEGABYTES * 1_000_000:
            raise UnplayableError(f"it is over {OWN_LIMIT_MEGABYTES} MB")
        return decode(path.read_bytes())
    except OSError as error:
        raise UnplayableError(f"it can't be read: {error.strerror}") from error
