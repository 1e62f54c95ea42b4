"""Reading X and y from a .mat file, as the course has them, or as Octave saves them by default."""

import io
import math
import re
import warnings
from collections.abc import Mapping

import numpy as np
lazy from scipy.io import loadmat, whosmat

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput, Problem
from gradviz.files.table import Hints, Table, find_name

OCTAVE_MATRIX = re.compile(
    r"# name: (\w+)\s+# type: (?:bool )?matrix\s+# rows: \d+\s+# columns: \d+\s+([^#\s][^#]*)"
)


def read_mat(name: str, data: bytes, hints: Hints) -> Table:
    """Each pair, such as X and y or Xval and yval, counts as a sheet."""
    try:
        with warnings.catch_warnings(action="ignore"):
            found = _octave_text(data) if data.startswith(b"#") else _binary(data)
    except BadInput:
        raise
    except NotImplementedError as error:
        raise BadInput(Problem.NEW_MAT) from error
    except Exception as error:
        # scipy has no one error for a damaged file.
        raise BadInput(Problem.BROKEN_MAT) from error
    targets = {key[1:]: key for key in found if key[0] in "yY"}
    pairs = {key: targets[key[1:]] for key in sorted(found, key=len) if key[0] in "xX" and key[1:] in targets}
    if not pairs:
        raise BadInput(Problem.NO_X_AND_Y, names=list(found) or [tr("no numbers")])
    sheets = list(pairs)
    sheet = sheets[find_name(sheets, hints.sheet, marked("sheet")) if hints.sheet else 0]
    x, y = found[sheet], found[pairs[sheet]]
    x = x.T if len(x) == 1 and y.size > 1 else x
    if min(y.shape) != 1 or len(x) != y.size:
        shapes = {"x": sheet, "y": pairs[sheet], "x_shape": _shape(x), "y_shape": _shape(y)}
        raise BadInput(Problem.MAT_SHAPES, **shapes)
    if len(x) > limits.ROWS:
        raise BadInput(Problem.TOO_MANY_ROWS)
    headings = [f"x{j + 1}" for j in range(x.shape[1])] if x.shape[1] > 1 else ["x"]
    values = np.c_[x, y.ravel()].astype(float)
    return Table(
        name, (*headings, "y"), values, np.arange(len(x)) + 1, sheets=tuple(sheets), hints=Hints(sheet)
    )


def _binary(data: bytes) -> Mapping[str, Floats]:
    listed = whosmat(io.BytesIO(data))
    wanted = {
        name: math.prod(shape) for name, shape, kind in listed if name[0] in "xXyY" and _is_numeric(kind)
    }
    if 8 * sum(wanted.values()) > limits.FILE_BYTES:
        raise BadInput(Problem.FILE_TOO_LARGE)
    loaded = loadmat(io.BytesIO(data), variable_names=list(wanted))
    real = {
        name: loaded[name] for name in wanted if loaded[name].dtype.kind in "biuf" and loaded[name].ndim == 2
    }
    if not real:
        raise BadInput(Problem.NO_X_AND_Y, names=[name for name, _, _ in listed] or [tr("nothing")])
    return real


def _is_numeric(kind: str) -> bool:
    return kind in ("double", "single", "logical") or "int" in kind


def _octave_text(data: bytes) -> Mapping[str, Floats]:
    blocks = OCTAVE_MATRIX.findall(data.decode("ascii", "replace"))
    return {name: np.loadtxt(io.StringIO(rows.replace("NA", "nan")), ndmin=2) for name, rows in blocks}


def _shape(matrix: Floats) -> str:
    return " × ".join(map(str, matrix.shape))
