"""Changing the model. A fit that would hold up the window is made in the background."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal

from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.core.problems import BadInput
from gradviz.core.spec import Spec
from gradviz.core.split import HELD_OUT, Split
from gradviz.files.document import Document
from gradviz.files.openings import Source
from gradviz.files.reading import Progress
from gradviz.models import MODELS
from gradviz.race import Runs
from gradviz.scene import Scene
from gradviz.ui.errand import Errands
from gradviz.wording.problems import explain

# In nanoseconds: a fit that keeps up with a drag, and one that would be felt even after a click.
QUICK, SLOW = 8_000_000, 25_000_000


class Desk(Protocol):
    """What is needed of the session, which owns the remodeller."""

    source: Source

    @property
    def scene(self) -> Scene: ...

    def load(self, document: Document) -> None: ...

    def reshape(self, source: Source, scene: Scene, continuing: bool) -> None: ...

    def probe(self, query: Floats) -> None: ...


class Remodeller(QObject):
    """`complained` gives the reason that a change was refused, or nothing once one is made."""

    complained = Signal(str)

    def __init__(self, session: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.errands = session, Errands(self)
        self._pending: dict[str, Any] = {}
        self._source: Source | None = None
        self._continuing = False

    @property
    def spec(self) -> Spec:
        """The one that was last asked for, which may not be on show yet."""
        spec: Spec = self._pending.get("spec", self._session.scene.spec)
        return spec

    @property
    def source(self) -> Source:
        return self._source or self._session.source

    def change(self, continuing: bool = False, source: Source | None = None, **changes: Any) -> None:  # noqa: ANN401
        """`changes` are fields of the scene.

        Of those made while a fit is under way, only the last is fitted.
        """
        # A field gives up what was typed in it as it is hidden, by which time the data may be gone.
        if not self._session.scene.dataset:
            return
        is_under_way = bool(self._pending)
        self._continuing = continuing and (self._continuing or not self._pending)
        self._pending, self._source = self._pending | changes, source or self._source
        if not is_under_way:
            self._begin()

    def tune(self, name: str, value: float, continuing: bool) -> None:
        """Change a setting of the model, or the share of rows that is held out."""
        if name == HELD_OUT.name:
            self.change(continuing, held_out=value)
        for setting in MODELS[self.spec.name].settings:
            if setting.name == name:
                value = min(max(value, setting.low), setting.high)
                self.change(continuing, spec=self.spec.tuned(setting, value))

    def set_query(self, query: Floats, continuing: bool = False) -> None:
        """To a local model, the query is part of the fit."""
        dataset = self._session.scene.dataset
        # It may have been typed for the data before these.
        if not dataset or len(query) != len(dataset.features):
            return
        if self._session.scene.model.is_local:
            self.change(continuing, spec=replace(self.spec, query=tuple(query.tolist())))
        else:
            self._session.probe(query)

    def when_ready(
        self, foresee: Callable[[], Scene], edit: Callable[[], object], kind: object = None
    ) -> None:
        """Make an edit, once the scene that it will lead to has been fitted.

        Slow ones keep their order, and one that is still waiting is dropped for a later one of its `kind`.
        """

        def finish(_: object) -> None:
            """Whatever is wrong with that scene, the edit has its own way to say."""
            edit()

        scene = self._session.scene
        if self.errands.busy or (scene.dataset and scene.model.effort > SLOW):
            self.errands.run(tr("Fitting"), partial(_fit, foresee), finish, finish, kind)
        else:
            edit()

    def _begin(self) -> None:
        scene, asked, source = self._session.scene, self._pending, self._source
        basis = self._session.source
        try:
            dataset = asked.get("subject") or scene.model.split.whole
            if MODELS[self.spec.name](Split.of(dataset), self.spec).effort < QUICK:
                self._finish(asked, source)
                return
        except BadInput as error:
            self._refuse(error)
            return

        def done(_: object) -> None:
            # Other data may have been opened meanwhile.
            self._finish(asked, source) if self._session.source is basis else self._forget()

        self.errands.run(tr("Fitting"), partial(_fit, partial(scene.remodelled, **asked)), done, self._refuse)

    def _finish(self, asked: dict[str, Any], source: Source | None) -> None:
        session = self._session
        scene, source = session.scene.remodelled(**asked), source or session.source
        if scene.spec.name != session.scene.spec.name:
            session.load(Document(source, scene))
        elif scene != session.scene:
            session.reshape(source, scene, self._continuing)
        self.complained.emit("")
        if asked is self._pending:
            self._forget()
        else:
            self._continuing = True
            self._begin()

    def _refuse(self, error: BadInput) -> None:
        self._forget()
        self.complained.emit(explain(error))

    def _forget(self) -> None:
        self._pending, self._source = {}, None

    def cancel(self) -> None:
        self.errands.cancel()
        self._forget()
        self.complained.emit("")


def _fit(foresee: Callable[[], Scene], progress: Progress) -> None:
    """What is slow to work out is cached, so that the window finds it ready."""
    # One that has been cancelled ends here.
    progress(0)
    scene = foresee()
    for trace in Runs(scene).race.traces:
        trace.scene.legs[0].space.objective.negligible_excess(1)
    _ = scene.dataset and scene.dataset.rows and scene.model.redundancy
