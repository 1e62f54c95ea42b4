"""Draw the README's film and the gallery's thumbnails. Run it with the Python of `.venv`."""

from pathlib import Path

from PIL import Image

from gradviz.cli import main
from gradviz.files.lessons import LESSONS, thumbnail

FILM = Path(__file__).parents[1] / "assets/descent.gif"
# The slide and the pane that stand for each lesson.
COVERS = [(7, 1), (2, 1), (1, 2), (1, 1), (3, 1), (3, 1), (1, 1), (4, 2), (3, 1)]
COVERS += [(3, 1), (1, 1), (2, 1), (6, 1), (1, 1), (4, 1), (4, 2), (6, 1), (2, 2)]

assert not main(["render", "houses", "--size=1120x630", "--seconds=7", "-o", str(FILM)])
for name, (slide, pane) in zip(LESSONS, COVERS, strict=True):
    path = thumbnail(name)
    assert not main(
        ["render", name, f"--slide={slide}", f"--pane={pane}", "--size=1280x960", "-o", str(path)]
    )
    # Words would be too small to read, so the title and the axes are cut off.
    picture = Image.open(path).convert("RGB").crop((130, 90, 1230, 880))
    picture.resize((400, 300), Image.Resampling.LANCZOS).quantize(128, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
