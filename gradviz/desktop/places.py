"""Where gradviz keeps what it remembers between starts."""

import os
from pathlib import Path

from platformdirs import user_state_path

from gradviz.desktop.identity import NAME


def state_folder() -> Path:
    return Path(os.environ.get("GRADVIZ_STATE") or user_state_path(NAME, appauthor=False))
