"""What is worked out in the background ends up true of the step on screen."""

import time
from functools import partial

from PySide6.QtCore import QObject

from gradviz.ui.study import SLICE_S, Reading, Study, Turns


def test_a_step_taken_just_after_a_slow_reading_comes_is_read_too(qtbot):
    owner, steps = QObject(), [1]
    reading = Reading(owner, Turns(is_moving=lambda: True))

    def read(step):
        time.sleep(5 * SLICE_S)
        return step

    def show():
        reading.of("a run", steps[-1], partial(read, steps[-1]), is_slow=True)

    reading.updated.connect(show)
    try:
        show()
        qtbot.waitUntil(lambda: reading.result == 1)
        steps.append(2)
        show()
        qtbot.waitUntil(lambda: reading.result == 2)
    finally:
        reading.close()


def test_a_study_tells_of_its_end_even_if_that_brings_no_news(qtbot):
    owner, told = QObject(), []
    study = Study(owner, Turns(is_moving=lambda: False))

    def answers():
        yield "the last"
        time.sleep(2 * SLICE_S)
        yield None

    study.updated.connect(lambda: told.append(study.result))
    try:
        study.ask((), answers)
        qtbot.waitUntil(lambda: not study.busy)
        assert told == ["the last"] * 2
    finally:
        study.close()
