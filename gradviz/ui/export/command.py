"""`gradviz render`: an export with no window and no screen."""

import gc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gradviz.core.problems import BadInput, Problem
from gradviz.desktop.identity import NAME
from gradviz.files.document import END, Document
from gradviz.files.lessons import in_this_language
from gradviz.files.reading import unwatched
from gradviz.ui.app import Application
from gradviz.ui.export.handout import words_of
from gradviz.ui.export.job import Job
from gradviz.ui.export.request import USUAL_S, Format, Request
from gradviz.ui.export.stage import EM, Stage
from gradviz.ui.language import set_language
from gradviz.ui.theme import THEMES, Look


def render(
    document: Document,
    path: Path,
    size: tuple[int, int],
    pane: int | None = None,
    turn: bool = False,
    seconds: float = USUAL_S,
    theme: str = "light",
    language: str = "en",
) -> None:
    """A still or a turning pane shows the end of the run, unless the view is at a step after the start."""
    request = Request(Format.of(path), size, pane, turn, seconds)
    if theme not in THEMES:
        raise BadInput(Problem.NO_SUCH_THEME, name=theme, names=list(THEMES))
    if not QApplication.instance():
        Application([NAME, "-platform", "offscreen"]).setFont(Look(THEMES[theme], EM).font())
    set_language(language)
    document = in_this_language(document)
    view = replace(document.view, step=document.view.step or END)
    aside = None if pane else words_of(document)
    # Left to itself, the collector may destroy a widget in a worker.
    collects = gc.isenabled()
    gc.disable()
    try:
        _run(Job(Stage(replace(document, view=view), size, THEMES[theme], pane, aside), request), path)
    finally:
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if collects:
            gc.enable()


def _run(job: Job, path: Path) -> None:
    # The job is closed first, so that after Ctrl+C the writer gives up and can be waited for.
    with ThreadPoolExecutor(1) as writer, closing(job):
        written = writer.submit(job.write, path, unwatched)
        while not written.done():
            job.advance()
            QApplication.processEvents()
        written.result()
