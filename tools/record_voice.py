"""Makes a clip for each line that is new or has changed, and removes those of lines that have gone.

uv run --with kokoro-onnx==0.6.1 --with soundfile --with huggingface_hub tools/record_voice.py
"""

from functools import cache

from tqdm import tqdm

from kit.voice import CLIPS, clips, script
from kit.voice.synthesis import Synthesiser


def main() -> None:
    wanted = script.cues()
    names = {cue.voice.name for cues in wanted.values() for cue in cues.values()}
    synthesiser = cache(lambda: Synthesiser(names))
    for language, cues in wanted.items():
        index = clips.read_index(language)
        # By what went into it, so that a line whose id alone has changed keeps its sound.
        made = {
            line.digest: path.read_bytes()
            for line_id, line in index.items()
            if (path := clips.path_of(language, line_id)).exists()
        }
        for line_id, cue in tqdm(cues.items(), language):
            if cue.digest not in made:
                made[cue.digest] = synthesiser().ogg(cue)
            clips.path_of(language, line_id).write_bytes(made[cue.digest])
            # After each, so that a run which is cut short loses nothing.
            index[line_id] = clips.line_of(cue)
            clips.write_index(language, index)
        clips.write_index(language, {line_id: index[line_id] for line_id in cues})
        for path in (CLIPS / language).iterdir():
            if path.stem not in cues:
                path.unlink()


if __name__ == "__main__":
    main()
