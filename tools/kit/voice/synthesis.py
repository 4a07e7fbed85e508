"""Speaks a line with the Kokoro model. Only tools/record_voice.py needs its packages."""

import io
import shutil
import subprocess
import tarfile

import numpy
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from kokoro_onnx import Kokoro

from kit import ROOT
from kit.voice.script import Cue

_MODEL = ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
# The model's makers publish its voices in this package.
_VOICES = ("kokoro-js", "1.2.1")
_WORK = ROOT / "build" / "voice"
_PEAK = 0.9


class Synthesiser:
    def __init__(self, voice_names: set[str]) -> None:
        _WORK.mkdir(parents=True, exist_ok=True)
        package = _WORK / f"{'-'.join(_VOICES)}.tgz"
        if not package.exists():
            fetch = [shutil.which("npm") or "npm", "pack", "--silent", "@".join(_VOICES)]
            subprocess.run(fetch, cwd=_WORK, check=True)
        with tarfile.open(package) as files:
            voices = {
                name: numpy.frombuffer(file.read(), numpy.float32).reshape(-1, 1, 256)
                for name in voice_names
                if (file := files.extractfile(f"package/voices/{name}.bin"))
            }
        numpy.savez(_WORK / "voices.npz", **voices)
        # Further threads gain little, and on a busy computer they mostly wait for each other.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(hf_hub_download(*_MODEL), options)
        self._model = Kokoro.from_session(session, str(_WORK / "voices.npz"))

    def ogg(self, cue: Cue) -> bytes:
        voice = cue.voice
        # The model knows no danda, and would run the sentences together.
        text = cue.said.replace("।", ".")
        samples, rate = self._model.create(text, voice.name, voice.speed, voice.accent)
        file = io.BytesIO()
        levelled = samples * (_PEAK / abs(samples).max())
        soundfile.write(file, levelled, rate, format="OGG", compression_level=0.85)
        return file.getvalue()
