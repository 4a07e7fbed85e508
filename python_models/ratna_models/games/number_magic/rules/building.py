"""A challenge as it is played: the tiles that are left, its goal, and the shortest way there."""

from collections import Counter
from functools import lru_cache

from ratna_models.games.number_magic.content.workshop import CHALLENGES, Challenge
from ratna_models.games.number_magic.rules import chains
from ratna_models.games.number_magic.rules.chains import Chain, Refusal
from ratna_models.games.number_magic.state import Attempt
from ratna_models.play.state import Play


def challenge_of(play: Play[Attempt]) -> Challenge:
    return CHALLENGES.level_of(play.puzzle)


def chain_of(play: Play[Attempt]) -> Chain:
    return challenge_of(play).given + play.attempt.tiles


def tray(challenge: Challenge) -> Chain:
    return challenge.tiles if challenge.goal else tuple(chains.TILES)


def spare(challenge: Challenge, laid: Chain) -> Counter[str]:
    """The open bench never runs out."""
    return Counter(tray(challenge)) - Counter(laid if challenge.goal else ())


def choices(challenge: Challenge, laid: Chain) -> list[str]:
    chain = challenge.given + laid
    return [x for x in spare(challenge, laid) if chains.refusal(chain, x) is Refusal.NONE]


def meets(challenge: Challenge, laid: Chain) -> bool:
    chain = challenge.given + laid
    return chains.amounts(chain)[-1] == challenge.goal if challenge.goal else chains.is_trick(chain)


@lru_cache(maxsize=64)
def way_on(challenge: Challenge, laid: Chain = ()) -> Chain | None:
    """The fewest tiles that meet the goal from here, or None if one must be taken back."""
    front = [laid]
    while front:
        if found := [each for each in front if meets(challenge, each)]:
            return found[0][len(laid) :]
        longer = ((*each, tile) for each in front for tile in choices(challenge, each))
        # Chains that leave the same amount and the same tiles have the same future.
        alike: dict[object, Chain] = {}
        for each in longer:
            held = chains.amounts(challenge.given + each)[-1]
            alike.setdefault((held, tuple(sorted(each)) if challenge.goal else ()), each)
        front = list(alike.values())
    return None


def par(challenge: Challenge) -> int:
    return len(way_on(challenge) or ())


def fits(play: Play[Attempt]) -> bool:
    challenge, laid = challenge_of(play), play.attempt.tiles
    return all(tile in choices(challenge, laid[:place]) for place, tile in enumerate(laid))


def finished(play: Play[Attempt]) -> bool:
    """An own trick can always be made longer, so the child says when it is ready."""
    challenge = challenge_of(play)
    return meets(challenge, play.attempt.tiles) and bool(challenge.goal or play.attempt.ready)


def stars(play: Play[Attempt]) -> int:
    challenge = challenge_of(play)
    return max(1, 3 - (len(play.attempt.tiles) - par(challenge))) if challenge.goal else 3
