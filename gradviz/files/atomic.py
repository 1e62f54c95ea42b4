"""Writing a file so that it is either whole and new, or as it was."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Problem


def write_atomically(path: Path, pieces: Iterable[bytes]) -> None:
    """The pieces go to a draft beside the file, which takes its place only once it is on the disk."""
    target = path.resolve()
    draft = target.with_name(f".gradviz-{os.urandom(4).hex()}.tmp")
    try:
        # Renaming would replace even a file that is marked as read-only.
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise BadInput(Problem.UNWRITABLE, name=path.name, reason=tr("it is read-only, or is not a file"))
        with draft.open("xb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise BadInput(Problem.UNWRITABLE, name=path.name, reason=error.strerror) from error
    finally:
        with suppress(OSError):
            draft.unlink()
