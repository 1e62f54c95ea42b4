"""Offering back the work that a crash left unsaved."""

import time
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput
from gradviz.ui.notices import Notice
from gradviz.ui.opener import Opener
from gradviz.ui.recovery import Recovery, label_of
from gradviz.ui.session import Session


class SafetyNet(QObject):
    """The offer is a notice and not a dialog, so that it never stands between a lecturer and the class."""

    def __init__(self, session: Session, opener: Opener, parent: QWidget) -> None:
        super().__init__(parent)
        self._opener = opener
        self._orphan: Path | None = None
        self.recovery = Recovery(session, self)
        self.recovery.failed.connect(self._warn)
        self.notice = Notice(
            parent,
            {
                marked("Recover it"): self._recover,
                marked("Discard it"): self._discard,
                marked("Later"): self._put_off,
            },
        )
        self.warning = Notice(parent, {marked("OK"): self._dismiss_warning})

    def offer(self) -> None:
        self._orphan = self.recovery.claim_orphan()
        if self._orphan:
            when = time.strftime(tr("%d %b, %H:%M"), time.localtime(self._orphan.stat().st_mtime))
            self.notice.say(
                tr(
                    "Changes to “{name}” were left unsaved on {when}.",
                    name=label_of(self._orphan)[0][:30],
                    when=when,
                )
            )
        else:
            self.notice.hide()

    def _recover(self) -> None:
        if self._orphan:
            self._opener.recover(self._orphan, label_of(self._orphan)[1], self._recovered)

    def _recovered(self) -> None:
        self.recovery.adopt_orphan()
        self.offer()

    def _discard(self) -> None:
        self.recovery.release_orphan(delete=True)
        self.offer()

    def _put_off(self) -> None:
        self.recovery.release_orphan()
        self.notice.hide()

    def _warn(self, error: BadInput) -> None:
        self.warning.say(
            tr(
                "No spare copy of your work can be kept ({reason}), so save it often.",
                reason=error.facts["reason"],
            )
        )

    def _dismiss_warning(self) -> None:
        self.warning.hide()
