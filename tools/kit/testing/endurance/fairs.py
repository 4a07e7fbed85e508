"""Earns, chooses and places things at a child's fair, straight through its model."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair.fair_model import FairModel
from ratna_models.fair.state import FAIR, Fair
from ratna_models.storage.app_store import AppStore


def give_tickets(store: AppStore, tickets: int) -> None:
    """As if a game that was since reset had earned that many."""
    saves = store.progress()
    saves.put(FAIR, saves.load(FAIR).merged(Fair(kept={"eva": tickets})))
    store.progressReplaced.emit()


def move(fair: FairModel, rng: SeededRandom) -> None:
    if fair.canChoose:
        fair.choose(rng.choice([each.id for each in (*fair.thingsOnOffer, *fair.outfits)]))
    if fair.owned:
        chosen = fair.inHand or rng.choice(fair.owned)
        fair.place(chosen, rng.below(101) / 100, rng.below(101) / 100)
        fair.dress(chosen)
