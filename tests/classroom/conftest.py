import pytest

from ratna_models.profiles.policy import Policy
from support.stick import LIST, go_round


@pytest.fixture
def stick(tmp_path):
    return tmp_path


@pytest.fixture
def pair(computer, stick):
    """Two computers that are alike, with one class."""
    made = computer(), computer()
    for pc, name in zip(made, ("PC 1", "PC 2"), strict=True):
        pc.store.save_policy(Policy(computer_name=name))
    made[0].add_list("1 A", LIST)
    go_round(stick, *made)
    return made
