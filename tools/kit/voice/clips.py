"""The committed clips, and the index that tells what each was made from."""

from pathlib import Path

import msgspec

from kit.voice import CLIPS, script
from kit.voice.script import Cue
from ratna_models.audio.lines import Line

LIMIT_MEGABYTES = 40


def path_of(language: str, line_id: str, folder: Path = CLIPS) -> Path:
    return folder / language / f"{line_id}.ogg"


def read_index(language: str, folder: Path = CLIPS) -> dict[str, Line]:
    return msgspec.json.decode((folder / f"{language}.json").read_bytes(), type=dict[str, Line])


def write_index(language: str, index: dict[str, Line]) -> None:
    text = msgspec.json.format(msgspec.json.encode(index, order="sorted"), indent=1)
    (CLIPS / f"{language}.json").write_bytes(text + b"\n")


def line_of(cue: Cue) -> Line:
    return Line(cue.words, cue.digest)


def problems(folder: Path = CLIPS) -> list[str]:
    try:
        wanted = script.cues()
    except script.ScriptError as error:
        return [str(error)]
    faults = []
    for language, cues in wanted.items():
        index = read_index(language, folder)
        files = {path.stem for path in (folder / language).iterdir()}
        for line_id in sorted({*cues, *index, *files}):
            if line_id not in cues:
                faults.append(f"{language}/{line_id}: no line has this clip")
            elif line_id not in index or line_id not in files:
                faults.append(f"{language}/{line_id}: its clip is missing")
            elif index[line_id] != line_of(cues[line_id]):
                faults.append(f"{language}/{line_id}: its clip is stale")
    if sum(path.stat().st_size for path in folder.rglob("*.ogg")) > LIMIT_MEGABYTES * 1e6:
        faults.append(f"the clips take more than {LIMIT_MEGABYTES} MB")
    return [*faults, "See docs/developers/voice.md for recording."] if faults else []
