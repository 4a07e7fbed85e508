"""Has speech recognition write down the clips, and tells how much of each came back wrong.

uv run --with torch --with transformers --with soundfile tools/hear_voice.py hi [--lines 150]
"""

import argparse
import difflib
import random
import re
import unicodedata
from collections.abc import Iterator

import miniaudio
import numpy
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from kit.voice import clips, script

# The small model's own Hindi is too weak to judge by.
_MODELS = {"en": "openai/whisper-small", "hi": "openai/whisper-large-v3-turbo"}
_RATE = 16_000
# The model takes 30 seconds at a time, whatever it is given, and drops text from a full window.
_WINDOW_SECONDS = 22
_PAUSE = [0.0] * (_RATE * 2 // 5)
_DOUBTFUL = 0.25
# Spellings of one sound, which the recogniser chooses among freely.
_ALIKE = str.maketrans("ँीूईऊ", "ंिुइउ", "़्")


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the clips by speech recognition.")
    parser.add_argument("language", choices=_MODELS)
    parser.add_argument("--lines", type=int, default=150, help="how many, drawn by a fixed seed")
    parser.add_argument("--ids", nargs="+", help="these lines, in place of a sample")
    asked = parser.parse_args()
    cues = script.cues()[asked.language]
    chosen = asked.ids or sorted(cues, key=lambda name: random.Random(name).random())[: asked.lines]
    processor = WhisperProcessor.from_pretrained(_MODELS[asked.language])
    model = WhisperForConditionalGeneration.from_pretrained(_MODELS[asked.language]).float()
    wrong = total = doubtful = 0
    for names, sound in _windows(asked.language, chosen):
        features = processor(numpy.array(sound), sampling_rate=_RATE, return_tensors="pt")
        tokens = model.generate(features.input_features, language=asked.language)
        heard = _letters(processor.batch_decode(tokens, skip_special_tokens=True)[0])
        meant = [_letters(cues[name].said) for name in names]
        for name, letters, (part, slips) in zip(names, meant, _shares(meant, heard), strict=True):
            wrong, total = wrong + slips, total + len(letters)
            if slips > _DOUBTFUL * len(letters):
                doubtful += 1
                print(f"{name}: {cues[name].said} -> {part}", flush=True)
    print(f"{len(chosen)} lines: {wrong / total:.1%} of letters wrong; {doubtful} lines doubtful")


def _windows(language: str, names: list[str]) -> Iterator[tuple[list[str], list[float]]]:
    window: list[str] = []
    sound: list[float] = []
    for name in names:
        recording = clips.path_of(language, name).read_bytes()
        clip = miniaudio.decode(recording, miniaudio.SampleFormat.FLOAT32, 1, _RATE).samples
        if window and len(sound) + len(clip) > _WINDOW_SECONDS * _RATE:
            yield window, sound
            window, sound = [], []
        window.append(name)
        sound += [*clip, *_PAUSE]
    yield window, sound


def _letters(text: str) -> str:
    plain = unicodedata.normalize("NFD", text.lower()).translate(_ALIKE)
    return re.sub(r"[^a-z0-9\u0900-\u0963]", "", plain)


def _shares(meant: list[str], heard: str) -> list[tuple[str, int]]:
    """For each line, its part of what was heard, and the letters changed, lost or added there."""
    owners = [number for number, letters in enumerate(meant) for _ in letters] + [len(meant) - 1]
    parts, slips = [""] * len(meant), [0] * len(meant)
    matcher = difflib.SequenceMatcher(None, "".join(meant), heard, autojunk=False)
    for change, start, end, heard_start, heard_end in matcher.get_opcodes():
        for step in range(max(end - start, heard_end - heard_start)):
            owner = owners[min(start + step, max(start, end - 1))]
            parts[owner] += heard[heard_start + step : heard_end][:1]
            slips[owner] += change != "equal"
    return list(zip(parts, slips, strict=True))


if __name__ == "__main__":
    main()
