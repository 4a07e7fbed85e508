"""What progress is worth at the fair. Raising one of these is safe; lowering one leaves debts."""

from ratna_models.play.state import Stars

# Most of it is for the win, so that a child who gets few stars earns nearly as much.
FIRST_WIN = 4
# For each star after the first, a crown, or a mastered lesson.
EXTRA = 1
TROPHY = 2
# For a stamp, and for a day's first win at a game with a friend.
DAILY = 3


def of_stars(stars: Stars) -> int:
    return sum(FIRST_WIN + (won - 1) * EXTRA for won in stars.values())
