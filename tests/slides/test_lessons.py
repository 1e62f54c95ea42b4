"""The lessons' words, against their own runs."""

import re

import numpy as np
import pytest

from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.files.document import WORDS
from gradviz.files.lessons import LESSONS, open_lesson, thumbnail
from gradviz.files.scene_file import decode, encode
from gradviz.race import Runs
from gradviz.slides.claims import holds, is_claim
from gradviz.slides.page import Standing, page_of
from gradviz.slides.readings import READINGS, Situation, filled, is_reading, read

# A way to meet each lesson's challenge.
SOLUTIONS = {
    "lesson-1": "--start=15,110",
    "lesson-2": "--start=122",
    "lesson-3": "--start=15,110",
    "lesson-4": "--alpha 0.2",
    "lesson-5": "--alpha 0.5",
    "lesson-6": "--start=0.8,0.7",
    "lesson-7": "--scaling standard --alpha 0.9",
    "lesson-8": "--lambda 3",
    "lesson-9": "--batch-size 20 --alpha 0.05",
    "lesson-10": "--lambda 0.1",
    "lesson-11": "--tau 1.5",
    "lesson-12": "--degree 6 --lambda 0.01",
    "lesson-13": "--optimizer lbfgs",
    "lesson-14": "--lambda 0.1",
    "lesson-15": "--start=0.7,0.5",
    "lesson-16": "--hidden 4",
    "lesson-17": "--C 1",
    "lesson-18": "--C 10 --sigma 1",
}


def at_its_end(*words):
    document = document_for(window_parser().parse_args(words), for_window=True)
    runs = Runs(document.scene)
    while not runs.race.finished:
        runs.advance(1)
    query = np.array(document.view.query or [1.0])
    return document, Situation(runs.race, document.view.lane, runs.race.last_step, query)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_asks_for_predictions_and_quotes_only_readings_that_exist(name):
    *slides, last = open_lesson(name).deck.slides
    assert all(slide.question and slide.answer for slide in slides)
    assert (bool(last.challenge), thumbnail(name).exists()) == (True, True)
    for slide in (*slides, last):
        words = " ".join(
            [*(getattr(slide, part) for part in WORDS), *(cell for row in slide.table for cell in row)]
        )
        assert all(map(is_reading, re.findall("{(.*?)}", words)))
        assert all(map(is_claim, slide.claims))
        assert slide.claims or "{" not in slide.answer


@pytest.mark.parametrize("name", LESSONS)
def test_a_challenge_is_not_met_by_just_playing_and_can_be_met(name):
    place = str(len(open_lesson(name).deck.slides))
    standings = []
    for options in ("", SOLUTIONS[name]):
        document, now = at_its_end(name, "--slide", place, *options.split())
        standings.append(page_of(document.deck.slides[-1], now, is_asked=True).standing)
    assert standings == [Standing.HELD_BACK, Standing.GIVEN]


@pytest.mark.parametrize("name", ["lesson-6", "lesson-8", "lesson-18"])
def test_a_lesson_saved_as_ones_own_deck_has_the_same_slides_and_needs_nothing_bundled(name):
    document = open_lesson(name)
    content = encode(document)
    again = decode(content)
    assert (b"bundled" in content, encode(again) == content, again.deck.lesson) == (False, True, "")
    for ours, theirs in zip(document.deck.slides, again.deck.slides, strict=True):
        assert vars(ours) | {"document": ours.document.view} == vars(theirs) | {
            "document": theirs.document.view
        }
        assert ours.document.scene.methods == theirs.document.scene.methods


def test_slides_that_share_their_data_store_them_once():
    assert encode(open_lesson("lesson-3")).count(b'"crc32"') == 1


def test_readings_are_the_runs_own_numbers():
    _, now = at_its_end("three-points", "--start=0", "--alpha=0.1", "--steps=2")
    # Each step multiplies θ₁ − 1 by 1 − 0.1 × 14/3, and J = (θ₁ − 1)² × 14/6.
    left = (1 - 1.4 / 3) ** 2
    wanted = {"theta(0)": 1 - left, "J": left**2 * 14 / 6, "J(0.5)": 14 / 24, "slope(0)": -left * 14 / 3}
    wanted |= {
        "h(2)": 2 - 2 * left,
        "limit": 6 / 14,
        "stride(1)": 1.4 / 3,
        "rows_read": 6,
        "y(3)": 3,
        "terms(4)": 5,
    }
    assert {text: read(text, now) for text in wanted} == pytest.approx(wanted)
    assert filled("{step} of {m}, {held_error}, {J#2}, {nothing} {}", now) == "2 of 3, …, …, {nothing} {}"


@pytest.mark.parametrize("source", ["rosenbrock", "cloth", "penguins", "generated-street", "motorcycle"])
def test_a_reading_that_does_not_apply_is_blank_and_never_an_error(source):
    _, now = at_its_end(source, "--steps=3")
    for name in READINGS:
        for arguments in ("", "(0)", "(1)", "(-3)", "(1e999)", "(1,2)", "(.)"):
            assert not re.search("nan|inf|{", filled(f"{{{name}{arguments}}}", now))


@pytest.mark.parametrize(
    ("claim", "is_true"),
    [
        ("step = 2", True),
        ("step != 2", False),
        ("3 * step >= 2 * m", True),
        ("J_after(0) ~ 2.34", True),
        ("status = step_limit", True),
        ("status < 3", False),
        ("held_error < 9", False),
        ("__import__('os')", False),
    ],
)
def test_claims(claim, is_true):
    assert holds(claim, at_its_end("three-points", "--start=0", "--alpha=0.1", "--steps=2")[1]) is is_true
