"""Notices that float over the foot of the panes, so that nothing has to move or wait for them."""

import time
from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QWidget

from gradviz.core.language import marked, tr
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import Text
from gradviz.ui.errand import Errands
from gradviz.ui.guard import guarded

# A job that is over sooner than this needs no notice.
PATIENCE_S = 0.15
READING_MS = 3500
LONGEST_TEXT = 90


class Notice(QFrame):
    """A line of text, with buttons whose names are marked. Notices over one parent stack upward."""

    def __init__(self, parent: QWidget, actions: Mapping[str, Callable[[], object]] | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.hide()
        self.text = Text()
        self.row = QHBoxLayout(self)
        self.row.addWidget(self.text)
        self.buttons = {name: button(tr(name), "") for name in actions or {}}
        for name, action in (actions or {}).items():
            self.buttons[name].clicked.connect(action)
            self.row.addWidget(self.buttons[name])
        self._timer = QTimer(self, interval=READING_MS, singleShot=True)
        self._timer.timeout.connect(self.hide)
        parent.installEventFilter(self)

    def say(self, text: str) -> None:
        """One with no buttons goes away by itself."""
        self.text.say(text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…")
        self.show()
        self.raise_()
        self._stack()
        if not self.buttons:
            self._timer.start()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._stack()
        return False

    def _stack(self) -> None:
        parent = self.parentWidget()
        assert parent
        top = parent.height() - 3 * self.font().pixelSize()
        for notice in parent.findChildren(Notice):
            if not notice.isHidden():
                notice.adjustSize()
                top -= notice.height() + 6
                notice.move(max(0, parent.width() - notice.width()) // 2, top)


class ProgressNotice(Notice):
    def __init__(self, parent: QWidget, errands: Errands, cancel: Callable[[], object] | None = None) -> None:
        super().__init__(parent, {marked("Cancel"): cancel or errands.cancel})
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.row.insertWidget(1, self.bar)
        self._began: float | None = None
        errands.progressed.connect(self._show)
        errands.ended.connect(self._end)

    def _show(self, label: str, share: float) -> None:
        self._began = self._began or time.perf_counter()
        self.bar.setValue(round(1000 * share))
        if self.isHidden() and time.perf_counter() > self._began + PATIENCE_S:
            self.bar.setFixedWidth(12 * self.font().pixelSize())
            self.say(label)

    def _end(self) -> None:
        self._began = None
        self.hide()
