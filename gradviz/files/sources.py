"""Finding what to show by name: a table, a landscape or a lesson that gradviz bundles, or a file."""

from pathlib import Path

from gradviz.core.problems import BadInput, Problem
from gradviz.desktop.identity import SCENE_SUFFIX
from gradviz.files.bundled import BUNDLED
from gradviz.files.document import Document
from gradviz.files.lessons import LESSONS, open_lesson
from gradviz.files.reading import Progress, read_table, unwatched
from gradviz.files.table import Hints, Table
from gradviz.formulas.gallery import LANDSCAPES, Exhibit
lazy from gradviz.files.scene_file import load


def open_source(
    source: str, hints: Hints = Hints(), progress: Progress = unwatched
) -> Table | Exhibit | Document:
    if source in LANDSCAPES:
        return LANDSCAPES[source]
    if source in BUNDLED:
        return BUNDLED[source]()
    if source in LESSONS:
        return open_lesson(source)
    try:
        if is_scene_file(source):
            return load(Path(source))
        return read_table(Path(source), hints, progress)
    except BadInput as error:
        if isinstance(error.__cause__, FileNotFoundError):
            raise BadInput(Problem.NO_SUCH_SOURCE, source=source) from error
        raise


def is_bundled(source: str) -> bool:
    return source in BUNDLED or source in LANDSCAPES or source in LESSONS


def is_scene_file(name: str) -> bool:
    return name.lower().endswith(SCENE_SUFFIX)
