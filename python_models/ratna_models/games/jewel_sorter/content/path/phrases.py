"""The words that the path's generators use."""

from ratna_models.play.content import Record, Text

# A word is said in its own language, and in a phrase, since the voice says a lone word badly.
NAMING = {"en": "Look at the {}.", "hi": "यह है {}।"}


class Phrases(Record, frozen=True):
    naming: Text = Text("Look at the %1.")
    box_for: Text = Text("This box is for: %1")

    like_examples: Text = Text("Look at what is in each box. Which are like this one?")
    two_things: Text = Text("Look at both things that each box wants.")
    odd_box: Text = Text("The odd one")
    not_odd: Text = Text("Two more here are like it.")
    pattern: Text = Text("Find the part that comes again and again.")

    fewer: Text = Text("Fewer than %1")
    same: Text = Text("Just %1")
    more: Text = Text("More than %1")
    smallest: Text = Text("Smallest")
    between: Text = Text("In between")
    biggest: Text = Text("Biggest")
    count: Text = Text("Let's count them.")
    count_left: Text = Text("Let's count the ones that are left.")
    count_empty: Text = Text("Let's count the empty places.")
    count_on: Text = Text("Let's count on.")
    count_back: Text = Text("Let's count back.")
    count_plates: Text = Text("Let's count plate by plate.")
    count_money: Text = Text("Let's add up the money.")
    count_blocks: Text = Text("Let's count the blocks under the pencil.")
    bundle: Text = Text("Each bundle has ten sticks.")
    big_bundle: Text = Text("A big bundle has a hundred sticks.")
    is_smallest: Text = Text("It is smaller than the other two.")
    is_between: Text = Text("It comes between the other two.")
    is_biggest: Text = Text("It is bigger than the other two.")
    hour: Text = Text("The short hand tells the hour.")
    half: Text = Text("The long hand is on six, so it is half past.")

    # These describe a piece to a screen reader.
    sticks: Text = Text("Big bundles: %1, bundles: %2, sticks: %3")
    taken: Text = Text("%1, crossed out: %2")
    hands: Text = Text("Short hand: %1, long hand: %2")
    pencil: Text = Text("A pencil from block %1 to block %2")

    letter: Text = Text("Look closely at how this letter is made.")
    first: Text = Text("See how it begins.")
    last: Text = Text("See how it ends.")
    vowel: Text = Text("See what goes in the gap.")
    rhyme: Text = Text("These two end with the same sound.")
