"""The log of unexpected errors."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from platformdirs import user_log_path

from gradviz.core.version import __version__
from gradviz.desktop.identity import NAME

LARGEST_BYTES = 1_000_000


def describe(error: BaseException) -> str:
    heading = f"{NAME} {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return f"{heading}\n{''.join(traceback.format_exception(error))}"


def record(details: str) -> Path | None:
    """Add to the log, which starts afresh when it is full. Returns its path, if it could be written."""
    try:
        path = user_log_path(NAME, appauthor=False, ensure_exists=True) / "errors.log"
        full = path.exists() and path.stat().st_size > LARGEST_BYTES
        with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}  {details}\n")
    except OSError:
        return None
    return path
