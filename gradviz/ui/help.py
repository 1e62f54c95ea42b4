"""What the Help menu does."""

from PySide6.QtWidgets import QWidget

from gradviz import __version__
from gradviz.core.problems import BadInput
from gradviz.ui.dialogs import tell
from gradviz.wording.problems import explain

KEYS = {
    "Space": "play or pause",
    "→ and ←": "step, and step back",
    "L and J": "scrub forward and back",
    "R and End": "reset, and go to the end",
    "] and [": "faster and slower",
    "G, N and X": "race every method, choose the next runner, and take it out",
    "O and I": "the compass, and inside the step",
    "U and D": "the contours of the rows in use, and the cost by direction",
    "H, A and B": "this step by hand, the α sweep, and the basin map",
    "V, M, K and Q": "validation error, R² and RMSE, time against features, and the gradient check",
    "Y, W and F": "the distribution of y, the cost of each row, and a slice that follows",
    "1 to 6, Esc": "enlarge a pane, and restore it",
    "C": "clear the last run",
    "T": "light or dark",
    "Ctrl + N, O, S": "a blank sheet, open, and save",
    "Ctrl + Z, Y, V": "undo, redo, and paste a table",
    "P, E and Del": "the pencil, the table of the data, and delete a point",
    "Tab": "go to the next control or pane",
    "Arrows": "change a control that Tab has reached (↑ and ↓ for a slider)",
    "Shift + arrows": "in a pane: move the probe, the start or α, turn the bowl, or go through rows",
    "+ and −, Ctrl + arrows": "in a pane: zoom and pan",
    "Home": "in a pane: reframe it",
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
    tell(window, "Keys", f"<table cellpadding=4 style='white-space: pre'>{rows}</table>", markup=True)


def show_about(window: QWidget) -> None:
    tell(window, "About gradviz", ABOUT, markup=True)


def add_shortcut(window: QWidget) -> None:
    from gradviz.desktop import shortcut

    try:
        shortcut.add()
    except BadInput as error:
        tell(window, "Shortcut", explain(error), warning=True)
    else:
        tell(window, "Shortcut", "gradviz is now in your menu of applications.")
