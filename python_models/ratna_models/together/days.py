"""The days on which a child has won a game together with a friend. Each pays tickets once."""

from ratna_models.core.section import Section
from ratna_models.play.stamps import Stamps

DAYS_TOGETHER = Section("days-together", Stamps, Stamps.merged)
