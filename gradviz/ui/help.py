"""What the Help menu does."""

from PySide6.QtWidgets import QWidget

from gradviz import __version__
from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput
from gradviz.ui.dialogs import tell
from gradviz.wording.problems import explain

KEYS = {
    "Space": marked("play or pause"),
    marked("→ and ←"): marked("step, and step back"),
    marked("L and J"): marked("scrub forward and back"),
    marked("R and End"): marked("reset, and go to the end"),
    marked("] and ["): marked("faster and slower"),
    marked("G, N and X"): marked("race every method, choose the next runner, and take it out"),
    marked("O and I"): marked("the compass, and inside the step"),
    marked("U and D"): marked("the contours of the rows in use, and the cost by direction"),
    marked("H, A and B"): marked("this step by hand, the α sweep, and the basin map"),
    marked("V, M, K and Q"): marked(
        "validation error, R² and RMSE, time against features, and the gradient check"
    ),
    marked("Y, W and F"): marked("the distribution of y, the cost of each row, and a slice that follows"),
    marked("1 to 6, Esc"): marked("enlarge a pane, and restore it"),
    "C": marked("clear the last run"),
    "T": marked("light or dark"),
    marked("Ctrl + N, O, S"): marked("a blank sheet, open, and save"),
    marked("Ctrl + Z, Y, V"): marked("undo, redo, and paste a table"),
    marked("P, E and Del"): marked("the pencil, the table of the data, and delete a point"),
    marked("Tab"): marked("go to the next control or pane"),
    marked("Arrows"): marked("change a control that Tab has reached (↑ and ↓ for a slider)"),
    marked("Shift + arrows"): marked(
        "in a pane: move the probe, the start or α, turn the bowl, or go through rows"
    ),
    marked("+ and −, Ctrl + arrows"): marked("in a pane: zoom and pan"),
    marked("Home"): marked("in a pane: reframe it"),
}
ABOUT = f"""<h3>gradviz {__version__}</h3>
<p>Watch a model learn. Free software under the MIT License.</p>
<p>Data: houses from Dean De Cock (2011); the crash test from B. W. Silverman (1985); cloth from A. F. Bissell
(1972); breast cancer from Wolberg, Mangasarian and Street (1993), under CC BY 4.0; digits from Alpaydin and
Kaynak (1998), under the same; and penguins from Kristen
Gorman and Palmer Station LTER.</p>
<p>Uses Qt and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3. Also uses
pyqtgraph, numpy, scipy, contourpy, chardet, calamine, msgspec, platformdirs, threadpoolctl and the Inter
typeface.
The downloaded app has every licence in its file NOTICES.txt.</p>"""


def show_keys(window: QWidget) -> None:
    rows = "".join(f"<tr><td><b>{keys}</b></td><td>{effect}</td></tr>" for keys, effect in KEYS.items())
    tell(window, tr("Keys"), f"<table cellpadding=4 style='white-space: pre'>{rows}</table>", markup=True)


def show_about(window: QWidget) -> None:
    tell(window, tr("About gradviz"), ABOUT, markup=True)


def add_shortcut(window: QWidget) -> None:
    from gradviz.desktop import shortcut

    try:
        shortcut.add()
    except BadInput as error:
        tell(window, tr("Shortcut"), explain(error), warning=True)
    else:
        tell(window, tr("Shortcut"), tr("gradviz is now in your menu of applications."))
