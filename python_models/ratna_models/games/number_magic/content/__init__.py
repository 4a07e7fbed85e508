"""Number Magic's own trick."""

from ratna_models.games.number_magic.rules import tricks
from ratna_models.play import content, levels


class Level(levels.Level, frozen=True, kw_only=True):
    sums: tuple[tricks.Step, ...]

    def __post_init__(self) -> None:
        # It refuses sums whose answer depends on the secret number.
        tricks.answer(self.trick)

    @property
    def trick(self) -> tricks.Trick:
        return tricks.chain(*self.sums)


class Levels(content.Record, frozen=True):
    levels: tuple[Level, ...]


CAMPAIGN = levels.Track("campaign", "M", content.load(__name__, "levels.toml", Levels).levels)
