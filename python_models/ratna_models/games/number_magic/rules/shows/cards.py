"""The mind-reading cards. An animal is on those cards whose bits are set in its number."""

from collections.abc import Sequence

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content.workshop import ANIMALS, SIGNS, Act
from ratna_models.games.number_magic.rules.shows import scene
from ratna_models.games.number_magic.rules.shows.scene import (
    Ask,
    Cards,
    Creature,
    Prize,
    Prop,
    Reply,
    Scene,
)

_CARDS = range(len(SIGNS))


def replies_for(animal: int) -> list[int]:
    return [animal >> card & 1 for card in _CARDS]


def animal_of(replies: Sequence[int]) -> int:
    return sum(bool(yes) << card for card, yes in enumerate(replies))


def scenes(act: Act, rng: SeededRandom, answers: Sequence[int]) -> list[Scene]:
    # Shuffled, or the places alone would tell the cards apart.
    deck = _Deck(rng.shuffled(range(len(ANIMALS))))
    match act:
        case Act.WATCH:
            replies = answers[1 : 1 + len(SIGNS)]
            asked = deck.questions("cards-ask", replies)
            return [deck.table("cards-think"), *asked, _reveal(replies)]
        case Act.WHY:
            return _why(deck, answers[2::2][: len(SIGNS)])
        case Act.REHEARSE:
            replies = replies_for(rng.below(len(ANIMALS)))
            told = (
                deck.card("cards-yes" if yes else "cards-no", card, replies[: card + 1])
                for card, yes in enumerate(replies)
            )
            return [deck.table("cards-rabbit"), *told, deck.search(replies)]
        case Act.PERFORM:
            replies = answers[2 : 2 + len(SIGNS)]
            return [
                scene.FIND_A_FRIEND,
                deck.table("cards-friend-think"),
                *deck.questions("cards-friend-ask", replies),
                Scene("hide-the-screen", Prop.EMBLEM, "🙈"),
                deck.search(replies),
                _reveal(replies),
                scene.BOW,
            ]


class _Deck:
    def __init__(self, order: Sequence[int]) -> None:
        self._order = order

    def table(self, line: str) -> Scene:
        animals = tuple(_creature(animal) for animal in self._order)
        return Scene(line, Prop.CARDS, cards=Cards(animals))

    def chart(self, line: str, replies: Sequence[int], *, sifted: bool) -> Scene:
        """Every animal with its signs. Those that the replies rule out can be `sifted` away."""
        animals = tuple(
            _creature(animal)._replace(
                signs=tuple(s * on for s, on in zip(SIGNS, replies_for(animal), strict=True)),
                gone=sifted and replies_for(animal)[: len(replies)] != list(replies),
            )
            for animal in self._order
        )
        return Scene(line, Prop.CARDS, cards=Cards(animals, replies=_noted(replies)))

    def card(self, line: str, card: int, replies: Sequence[int]) -> Scene:
        animals = tuple(_creature(animal) for animal in self._order if replies_for(animal)[card])
        return Scene(line, Prop.CARDS, cards=Cards(animals, SIGNS[card], _noted(replies)))

    def questions(self, line: str, replies: Sequence[int]) -> list[Scene]:
        return [self.card(line, n, replies[:n])._replace(ask=Ask.YES_OR_NO) for n in _CARDS]

    def search(self, replies: Sequence[int]) -> Scene:
        chart = self.chart("cards-find", replies, sifted=False)
        return chart._replace(ask=Ask.ANIMAL, wanted=animal_of(replies))


def _why(deck: _Deck, replies: Sequence[int]) -> list[Scene]:
    shown = [deck.chart("cards-signs", (), sifted=False), deck.table("cards-think")]
    for count, question in enumerate(deck.questions("cards-ask", replies), 1):
        line = "cards-one-left" if count == len(SIGNS) else "cards-half"
        shown += [question, deck.chart(line, replies[:count], sifted=True)]
    return shown


def _creature(animal: int) -> Creature:
    return Creature(animal, ANIMALS[animal].name, ANIMALS[animal].picture, (), gone=False)


def _noted(replies: Sequence[int]) -> tuple[Reply, ...]:
    return tuple(Reply(sign, bool(yes)) for sign, yes in zip(SIGNS, replies, strict=False))


def _reveal(replies: Sequence[int]) -> Scene:
    return scene.hat(ANIMALS[animal_of(replies)].picture, Prize.ANIMAL)
