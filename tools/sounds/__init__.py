"""Every sound of the app, synthesised when it is built. Standard library only."""

import hashlib
import shutil
from pathlib import Path

from sounds.effects import EFFECTS
from sounds.music import TUNES, render
from sounds.synth import mix, write_wav


def make_all(folder: Path) -> None:
    """Does nothing if the folder already holds the sounds of this very code."""
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    digest, stamp = hashlib.sha256(code).hexdigest(), folder.with_suffix(".stamp")
    if folder.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    shutil.rmtree(folder, ignore_errors=True)
    for name, notes in EFFECTS.items():
        write_wav(folder / "effects" / f"{name}.wav", mix(notes))
    for name, tune in TUNES.items():
        write_wav(folder / "music" / f"{name}.wav", render(tune))
    stamp.write_text(digest)
