"""The narrator's script, and making and checking its clips. See docs/developers/voice.md."""

from kit import ROOT

FOLDER = ROOT / "voice"
CLIPS = FOLDER / "clips"
