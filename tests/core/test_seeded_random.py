from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from ratna_models.core.seeded_random import SeededRandom


def test_outputs_are_splitmix64():
    generator = SeededRandom(0)
    assert [generator.draw() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_derived_draws_are_pinned():
    generator = SeededRandom(0)
    assert [generator.below(100) for _ in range(3)] == [88, 43, 2]
    assert SeededRandom(0).shuffled("abcd") == list("cabd")
    assert SeededRandom(0).choice("abcd") == "d"


@given(st.integers(0, 2**64 - 1))
def test_the_state_resumes_the_sequence(seed):
    generator = SeededRandom(seed)
    generator.draw()
    assert SeededRandom(generator.state).draw() == generator.draw()


def test_shuffles_are_even():
    generator = SeededRandom(5)
    counts = Counter("".join(generator.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
