"""The page on adding an optimizer, followed in a copy of the package."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import rosen_der

ROOT = Path(__file__).parents[2]


def test_one_file_and_one_line_add_an_optimizer(tmp_path):
    page = (ROOT / "docs/adding-an-optimizer.md").read_text("utf-8")
    folder = shutil.copytree(ROOT / "gradviz", tmp_path / "gradviz") / "optimizers"
    (folder / "clipped.py").write_text(re.search("```python\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    registry, opening = folder / "__init__.py", "OPTIMIZERS = _by_name("
    entry = f"from gradviz.optimizers.clipped import Clipped\n{opening}Clipped,"
    registry.write_text(registry.read_text("utf-8").replace(opening, entry), "utf-8")

    def gradviz(words):
        command = [sys.executable, "-m", "gradviz", *words.split()]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=60)
        assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
        return done.stdout

    method = "--optimizer clipped --clip 5 --alpha 0.002"
    gradviz(f"fit rosenbrock {method} --start=-1,2 --steps 200 --save a.gradviz")
    theta = np.array([-1.0, 2])
    for _ in range(200):
        slope = rosen_der(theta)
        theta -= 0.002 * slope * min(1, 5 / np.hypot(*slope))
    assert json.loads(gradviz("fit a.gradviz --json"))["theta"] == pytest.approx(theta)
    gradviz("render a.gradviz -o a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
