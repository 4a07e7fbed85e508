"""What every lesson of the path deals, judged only by what a child is shown."""

import itertools
import re
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit import ROOT
from kit.voice import clips, script
from ratna_models.games.jewel_sorter.content.path import GROUPS, LESSONS, STRANDS, THINGS, tasks
from ratna_models.games.jewel_sorter.rules.path import faces
from ratna_models.games.jewel_sorter.rules.path.deal import NO_BOX, Arrangement, Ink
from ratna_models.games.jewel_sorter.rules.path.number_boxes import spoken
from support.path import dealt

seeds = st.integers(0, 2**64 - 1)
few = settings(max_examples=20)
WORTH = {"bundle-hundred": 100, "bundle-ten": 10, "stick-one": 1}


def lessons_of(*kinds):
    return [lesson for lesson in LESSONS.values() if isinstance(lesson.task, kinds)]


def pieces_of(lessons, seed):
    for lesson in lessons:
        for boxes, pieces, _ in dealt(lesson, seed):
            yield from ((lesson, boxes, piece) for piece in pieces)


def shown(face, *inks):
    return [mark.what for mark in face.marks if not inks or mark.ink in inks]


def number_on(face):
    return int(re.sub(r"\D", "", shown(face, Ink.LETTERS)[0]))


def amount(task, face):
    """What a child who knows the lesson would make of it."""
    text, things = " ".join(shown(face, Ink.LETTERS)), shown(face, Ink.EMOJI)
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    match task:
        case tasks.Bundles():
            return sum(WORTH[what] for what in shown(face))
        case tasks.Money():
            return sum(numbers)
        case tasks.Ten():
            return 10 - (len(things) or numbers[0])
        case tasks.Onward():
            assert numbers[2] - numbers[1] == numbers[1] - numbers[0]
            return 2 * numbers[2] - numbers[1]
        case tasks.Length():
            pencil = [mark for mark in face.marks if mark.what.startswith("pencil")]
            left, right = pencil[0].x - pencil[0].width / 2, pencil[-1].x + pencil[-1].width / 2
            return sum(left < mark.x < right for mark in face.marks if mark.what == "block-unit")
        case tasks.Clock():
            turns = {mark.what: mark.turn for mark in face.marks}
            return 100 * int(turns["hand-hour"] // 30) + int(turns["hand-minute"] // 6)
    if things:
        return sum(mark.ink is Ink.EMOJI and not mark.crossed for mark in face.marks)
    first, second = numbers
    return {"+": first + second, "−": first - second, "×": first * second}[text.split()[1]]


COUNTED = tasks.Counting, tasks.Bundles, tasks.Onward, tasks.Sums, tasks.Ten, tasks.Plates
COUNTED += tasks.Money, tasks.Length


def test_the_strands_are_whole_and_climb_through_the_classes():
    sizes = {name: len(strand.levels) for name, strand in STRANDS.items()}
    assert sizes == {"world": 30, "numbers": 35, "hindi": 25, "english": 25}
    for strand in STRANDS.values():
        grades = [lesson.grade for lesson in strand.levels]
        assert grades == sorted(grades), strand.id


@few
@given(seeds)
def test_an_amount_belongs_to_the_one_box_that_names_it_and_is_counted_up_to_that(seed):
    for lesson, boxes, piece in pieces_of(lessons_of(*COUNTED, tasks.Clock), seed):
        answer = amount(lesson.task, piece.face)
        assert [n for n, box in enumerate(boxes) if number_on(box.face) == answer] == [piece.box]
        assert answer <= getattr(lesson.task, "most", answer), lesson.id
        if isinstance(lesson.task, COUNTED):
            assert [mark.tally for mark in piece.reason.face.marks if mark.tally][-1] == answer


@few
@given(seeds)
def test_fewer_more_and_order_go_by_size(seed):
    for _, boxes, piece in pieces_of(lessons_of(tasks.Compare), seed):
        count, middle = len(piece.face.marks), number_on(boxes[0].face)
        assert piece.box == (count >= middle) + (count > middle)
    for lesson in lessons_of(tasks.Order):
        for _, pieces, _ in dealt(lesson, seed):
            in_order = [number_on(each.face) for each in sorted(pieces, key=lambda p: p.box)]
            assert in_order == sorted(set(in_order))


@few
@given(seeds)
def test_a_pattern_shows_its_unit_twice_and_goes_on_in_one_way(seed):
    for _, boxes, piece in pieces_of(lessons_of(tasks.Pattern), seed):
        beads = shown(piece.face)[:-1]
        units = [n for n in range(1, len(beads) // 2 + 1) if beads[n:] == beads[:-n]]
        assert {beads[-unit] for unit in units} == set(shown(boxes[piece.box].face))
        assert set(beads) == {what for box in boxes for what in shown(box.face)}


@few
@given(seeds)
def test_a_thing_is_in_just_one_of_its_lessons_groups(seed):
    for lesson in lessons_of(tasks.Sort, tasks.Hoops, tasks.Odd):
        for _, pieces, arrangement in dealt(lesson, seed):
            homes = [
                [
                    n
                    for n, id_ in enumerate(lesson.task.groups)
                    if p.name.text in GROUPS[id_].members
                ]
                for p in pieces
            ]
            assert len({piece.face for piece in pieces}) == len(pieces), lesson.id
            assert all(shown(p.face) == [THINGS[p.name.text].picture] for p in pieces)
            if arrangement is Arrangement.ODD:
                alike = [homes.count(home) for home in homes]
                assert alike == [3 if piece.box == NO_BOX else 1 for piece in pieces], lesson.id
            else:
                assert homes == [[piece.box] for piece in pieces], lesson.id


@few
@given(seeds)
def test_a_word_fits_just_one_box(seed):
    for lesson, boxes, piece in pieces_of(lessons_of(tasks.Letters, tasks.Spelling), seed):
        word, part = piece.name.text.lower(), getattr(lesson.task, "part", "first")
        fits = {"first": word.startswith, "last": word.endswith, "vowel": word.__contains__}[part]
        letters = [box.name.text.strip("◌").lower() for box in boxes]
        assert [n for n, each in enumerate(letters) if fits(each)] == [piece.box], (lesson.id, word)
    for lesson, boxes, piece in pieces_of(lessons_of(tasks.Rhyme), seed):
        fitting = [piece.name.text in lesson.task.families[box.name.text] for box in boxes]
        assert fitting == [box == piece.box for box in range(len(boxes))]
    for _, boxes, piece in pieces_of(lessons_of(tasks.Reading), seed):
        assert len({box.face for box in boxes}) == len(boxes)
        assert (shown(piece.face), piece.said) == ([boxes[piece.box].name.text], ())


@few
@given(seeds)
def test_no_piece_carries_its_boxs_picture(seed):
    """A pattern has the beads of all its boxes, and jewels are told by their very looks."""
    exempt = tasks.Letters, tasks.Pattern, tasks.Jewels
    others = [lesson for lesson in LESSONS.values() if not isinstance(lesson.task, exempt)]
    for lesson, boxes, piece in pieces_of(others, seed):
        own, signs = (
            {part for what in shown(face) for part in what.replace(",", "").split()}
            for face in (piece.face, boxes[piece.box].face)
        )
        assert not own & signs, (lesson.id, own & signs)


def test_no_place_turn_or_kind_of_counter_predicts_a_box():
    for lesson in LESSONS.values():
        # For each sort of evidence, the answers that went with each value of it.
        seen = defaultdict(lambda: defaultdict(Counter))
        for seed in range(80):
            before = None
            for number, (boxes, pieces, arrangement) in enumerate(dealt(lesson, seed)):
                if arrangement is Arrangement.ODD:
                    seen["round"][number % 2][[p.box for p in pieces].index(0)] += 1
                for place, piece in enumerate(pieces if len(boxes) > 1 else ()):
                    evidence = {"place": place, "round": number, "nothing": 0}
                    if isinstance(lesson.task, (*COUNTED, tasks.Compare)):
                        evidence["counter"] = str(shown(piece.face, Ink.EMOJI)[:1])
                    if place == 0:
                        evidence["last round"] = before
                    before = piece.box
                    for name, value in evidence.items():
                        seen[name][value][piece.box] += 1
        chance = 1 / (len(boxes) if len(boxes) > 1 else len(pieces))
        for name, answers in seen.items():
            best = sum(max(each.values()) for each in answers.values())
            assert best / sum(map(Counter.total, answers.values())) < chance + 0.13, (
                lesson.id,
                name,
            )


def test_every_lesson_is_dealt_afresh():
    for lesson in LESSONS.values():
        assert len({dealt(lesson, seed) for seed in range(10)}) == 10, lesson.id


@few
@given(seeds)
def test_marks_stay_on_their_face_and_things_to_count_never_overlap(seed):
    for lesson, boxes, piece in pieces_of(LESSONS.values(), seed):
        for face in (piece.face, piece.reason.face, *(box.face for box in boxes)):
            for mark in face.marks:
                assert abs(mark.x - face.width / 2) + mark.width / 2 < face.width / 2 + 0.02, (
                    lesson.id
                )
                assert abs(mark.y - 0.5) + mark.height / 2 < 0.52, lesson.id
        things = [mark for mark in piece.face.marks if mark.ink is Ink.EMOJI]
        for one, other in itertools.combinations(things, 2):
            assert max(abs(one.x - other.x), abs(one.y - other.y)) > 0.69 * one.width, lesson.id


def test_every_drawing_is_there_and_every_one_there_is_used():
    shown_faces = [faces.icon(lesson.icon) for lesson in LESSONS.values()]
    for seed in range(40):
        for _, boxes, piece in pieces_of(LESSONS.values(), seed):
            shown_faces += piece.face, piece.reason.face, *(box.face for box in boxes)
    used = {what for face in shown_faces for what in shown(face, Ink.DRAWING)}
    there = {path.stem for path in ROOT.glob("qml/Games/JewelSorter/Path/art/*.svg")}
    of_the_view = re.compile("(gulper|mood|scene)-.*|bundle-.*-open|cross-out")
    assert used == {name for name in there if not of_the_view.fullmatch(name)}


@pytest.mark.parametrize("language", ["en", "hi"])
def test_all_that_is_said_has_been_recorded(language):
    recorded = {
        each: {line.words for line in clips.read_index(each).values()} for each in ("en", "hi")
    }
    translated = script.hindi_texts() if language == "hi" else {}
    lines = set()
    for seed in range(40):
        for _, boxes, piece in pieces_of(LESSONS.values(), seed):
            counts = (words for mark in piece.reason.face.marks for words in spoken(mark.tally))
            lines.update(piece.said, piece.reason.lines, counts, *(box.said for box in boxes))
    for text, parts, own_language in lines:
        said = text if own_language else translated.get(text, text)
        said = said.replace("%1", translated.get(parts[0], parts[0])) if parts else said
        assert said in recorded[own_language or language]


def test_the_manual_lists_every_lesson_with_its_class_and_code():
    page = (ROOT / "docs/games/jewel-sorter-lessons.md").read_text("utf-8")
    rows = [
        f"| {lesson.number} | {lesson.title} | {lesson.grade or 'before 1'} | "
        f"{strand.puzzle_of(lesson).code} |"
        for strand in STRANDS.values()
        for lesson in strand.levels
    ]
    assert re.findall(r"^\| \d.*", page, re.MULTILINE) == rows


def test_half_an_idea_places_few_more_pieces_than_a_guess():
    def share(kind, clue, only=lambda task: True):
        """In the easiest such lesson, guessing among the boxes that the clue leaves."""
        shares = []
        for lesson in filter(lambda each: only(each.task), lessons_of(kind)):
            chances = [
                left[piece.box] / max(1, sum(left))
                for seed in range(30)
                for _, boxes, piece in pieces_of([lesson], seed)
                for left in [[clue(piece, box) for box in boxes]]
            ]
            shares.append(sum(chances) / len(chances))
        return max(shares)

    def last_digit(piece, box):
        return number_on(box.face) % 10 == amount(None, piece.face) % 10

    assert share(tasks.Reading, lambda piece, box: piece.name.text[0] == box.name.text[0]) < 0.5
    assert share(tasks.Sums, last_digit, lambda task: task.most > 20) < 0.34
    assert share(tasks.Pattern, lambda piece, box: shown(piece.face)[:1] == shown(box.face)) < 0.62
