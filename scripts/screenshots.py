"""Draw the README's picture from the real window. Run it with the Python of `.venv`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest

from gradviz.files.bundled import houses
from gradviz.scene import Scene
from gradviz.ui.app import Application
from gradviz.ui.theme import LIGHT
from gradviz.ui.window import Window

TARGET = Path(__file__).parents[1] / "assets/window.png"
STEP = 90

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": "1.5", "GRADVIZ_STATE": tempfile.mkdtemp()}
app = Application()
selection = houses().pick()
window = Window(selection, Scene(selection.dataset, start=selection.opening_start), LIGHT, QSize(1440, 860))
window.show()
QTest.qWait(300)
window.session.play()
window.session.seek(STEP)
QTest.qWait(500)
window.grab().save(str(TARGET))
window.leave()
