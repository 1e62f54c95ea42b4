"""Exporting from the window, which carries on meanwhile."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from gradviz.core.language import tr
from gradviz.core.problems import BadInput
from gradviz.files.reading import Progress
from gradviz.files.script import numpy_script, why_no_script
from gradviz.run import Run
from gradviz.trace import Trace
from gradviz.ui.dialogs import tell
from gradviz.ui.export.dialog import ExportDialog
from gradviz.ui.export.handout import words_of
from gradviz.ui.export.job import Job
from gradviz.ui.export.likeness import Live
from gradviz.ui.export.request import Format, Request
from gradviz.ui.export.stage import Stage
from gradviz.ui.export.understudy import SLICE_S
from gradviz.ui.keeper import Keeper
from gradviz.ui.panes.grid import PaneGrid
from gradviz.ui.preferences import Preferences
from gradviz.ui.session import Session
from gradviz.ui.theme import THEMES
from gradviz.wording.problems import explain

COPIED_SIZE = (1920, 1080)


class Exporter(QObject):
    """Its jobs are among the keeper's exports, and so share their progress bar and their Cancel."""

    def __init__(
        self, window: QWidget, session: Session, grid: PaneGrid, keeper: Keeper, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._live, self._keeper = window, Live(session, grid), keeper
        self._preferences = preferences
        self._jobs: list[Job] = []
        self._pump = QTimer(self, interval=0)
        self._pump.timeout.connect(self._advance)
        keeper.exports.ended.connect(self._close_all)

    def ask(self) -> None:
        dialog = ExportDialog(self._window, self._live, self._preferences)
        dialog.requested.connect(self._ask_where)
        dialog.open()

    def export(self, request: Request, path: Path) -> None:
        label = tr("Writing {name}", name=path.name)
        news = tr("Exported {name}", name=path.name)
        self._begin(request, label, partial(_write, path), lambda _: self._keeper.finished.emit(news))

    def copy_picture(self) -> None:
        request = Request(Format.PNG, COPIED_SIZE, self._live.enlarged_place)
        self._begin(request, tr("Drawing the picture"), Job.image, self._put_picture)

    def copy_script(self) -> None:
        trace = self._live.session.moment.trace
        # The menu is not told of every edit that could take the script away.
        if reason := why_no_script(trace.scene):
            self._keeper.finished.emit(tr("No script: {reason}", reason=reason))
        else:
            work = partial(_script, trace)
            self._keeper.exports.run(tr("Finishing the run"), work, self._put_script, self._complain)

    def _ask_where(self, request: Request) -> None:
        self._keeper.export_as(tr("Export"), request.format.value, partial(self.export, request))

    def _begin[Result](
        self,
        request: Request,
        label: str,
        work: Callable[[Job, Progress], Result],
        done: Callable[[Result], object],
    ) -> None:
        session = self._live.session
        # The panes may not yet have shown the latest edit.
        session.show_frame()
        theme = THEMES[session.moment.look.theme.name]
        document = session.document
        aside = words_of(document) if document.view.panes and not request.pane else None
        try:
            job = Job(Stage(document, request.size, theme, request.pane, aside, self._live), request)
        except BadInput as error:
            self._complain(error)
            return
        self._jobs.append(job)
        self._pump.start()
        self._keeper.exports.run(label, partial(work, job), done, self._complain)

    def _advance(self) -> None:
        if self._jobs[0].is_over:
            self._jobs.pop(0).close()
        if self._jobs:
            self._jobs[0].advance()
        else:
            self._pump.stop()

    def _close_all(self) -> None:
        self._pump.stop()
        while self._jobs:
            self._jobs.pop().close()

    def _put_picture(self, image: QImage) -> None:
        QApplication.clipboard().setImage(image)
        self._keeper.finished.emit(tr("Copied the picture"))

    def _put_script(self, script: str) -> None:
        QApplication.clipboard().setText(script)
        self._keeper.finished.emit(tr("Copied a numpy script of this run"))

    def _complain(self, error: BadInput) -> None:
        tell(self._window, tr("Not exported"), explain(error), warning=True)


def _write(path: Path, job: Job, progress: Progress) -> None:
    job.write(path, progress)


def _script(trace: Trace, progress: Progress) -> str:
    """The script takes as many steps as the run does, so that must be known."""
    if not trace.status:
        run = Run(trace.scene)
        while not run.trace.status:
            progress(run.trace.last_step / max(trace.scene.steps, 1))
            run.advance(SLICE_S)
        trace = run.trace
    return numpy_script(trace)
