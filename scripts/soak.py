"""Click through every lesson again and again, and print the memory in use: `soak.py [MINUTES]`, on Linux."""

import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSize, QTimer

from gradviz.files.lessons import LESSONS, open_lesson
from gradviz.ui import app
from gradviz.ui.window import Window

PRESS_MS = 300


def presses(minutes: float) -> Iterator[None]:
    began, lectern = time.monotonic(), window.hall.lectern
    while (elapsed := (time.monotonic() - began) / 60) < minutes:
        used = re.search("VmRSS:(.*)kB", Path("/proc/self/status").read_text())[1]
        print(f"{elapsed:4.1f} min  {int(used) / 1024:.0f} MB", flush=True)
        for lesson in map(open_lesson, LESSONS):
            window.begin_with(lesson)
            for place in range(len(lesson.deck.slides)):
                lectern.go_to(place)
                yield
                window.session.play()
                yield
                yield
    window.leave()
    application.quit()


application, first = app.Application(), open_lesson(LESSONS[0])
window = Window(first.source, first.scene, app.system_theme(), QSize(1280, 800), loop=True)
app.Collector(window.session)
window.show()
steps, timer = presses(float(sys.argv[1]) if sys.argv[1:] else 30), QTimer(interval=PRESS_MS)
timer.timeout.connect(lambda: next(steps, None))
timer.start()
application.exec()
