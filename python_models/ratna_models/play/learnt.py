"""Which mechanics a player has been shown and has then done, so that none is taught twice."""

from dataclasses import dataclass

from ratna_models.core.section import Section


@dataclass(frozen=True)
class Learnt:
    # The ids that the demonstrations have, in order.
    mechanics: tuple[str, ...] = ()

    def merged(self, other: "Learnt") -> "Learnt":
        return Learnt(tuple(sorted({*self.mechanics, *other.mechanics})))


LEARNT = Section("learnt", Learnt, Learnt.merged)
