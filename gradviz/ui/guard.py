"""Keeps an error in a method that Qt calls from reaching Qt."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, cast


def guarded[Method: Callable[..., object]](method: Method) -> Method:
    """Every event handler needs this. An error is reported, and the event counts as not handled.

    PySide 6.12.1 crashes at once on an error that was raised from C, such as an `IndexError` (in
    `PepException_GetArgs`). Any other it may leave pending. It then skips the handlers that come next, and
    drops a reference to them (in `Sbk_GetPyOverride`), which ends in a crash too.
    """

    @wraps(method)
    def handle_or_report(*arguments: Any) -> object:  # noqa: ANN401 (whatever Qt passes)
        try:
            return method(*arguments)
        except Exception:
            sys.excepthook(*sys.exc_info())
            return False

    return cast(Method, handle_or_report)
