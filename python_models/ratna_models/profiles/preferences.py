"""What a player has chosen for themself."""

from dataclasses import dataclass

from ratna_models.core.checks import require

LANGUAGES = ("en", "hi")


@dataclass(frozen=True)
class Preferences:
    language: str = "en"
    reduced_motion: bool = False
    marks: bool = False
    flat_board: bool = False
    rich_lighting: bool = True
    music: bool = True
    music_volume: int = 50
    effects_volume: int = 70
    text_percent: int = 100
    relaxed_timing: bool = False
    # Off for a profile that was saved without it. See `new`.
    read_aloud: bool = False
    # Whether Mitthu and the hand come unasked.
    host: bool = True

    @classmethod
    def new(cls, language: str = "en") -> "Preferences":
        return cls(language, read_aloud=True)

    def __post_init__(self) -> None:
        require(self.language in LANGUAGES, "a known language")
        require(0 <= self.music_volume <= 100 and 0 <= self.effects_volume <= 100, "volumes in %")
        require(100 <= self.text_percent <= 200, "a text size from 100 to 200%")
