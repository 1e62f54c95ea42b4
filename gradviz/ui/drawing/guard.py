"""Keeps an error in one widget's painting from reaching Qt."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from PySide6.QtGui import QPaintEvent

Widget = TypeVar("Widget")


def guarded(paint: Callable[[Widget, QPaintEvent], None]) -> Callable[[Widget, QPaintEvent], None]:
    """Every `paintEvent` needs this.

    PySide 6.12.1 may leave such an error pending. It then skips the widgets that are painted next, and drops
    a reference to their methods (in `Sbk_GetPyOverride`), which ends in a crash.
    """

    @wraps(paint)
    def paint_or_report(widget: Widget, event: QPaintEvent) -> None:
        try:
            paint(widget, event)
        except Exception:
            sys.excepthook(*sys.exc_info())

    return paint_or_report
