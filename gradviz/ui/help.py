"""The Help menu's two boxes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from gradviz import __version__

KEYS = {
    "Space": "play or pause",
    "→ and ←": "step, and step back",
    "L and J": "scrub forward and back",
    "R and End": "reset, and go to the end",
    "] and [": "faster and slower",
    "1 to 4, Esc": "enlarge a pane, and restore it",
    "T": "light or dark",
    "Tab": "go to the next control or pane",
    "Arrows": "change a control that Tab has reached (↑ and ↓ for a slider)",
    "Shift + arrows": "in a pane: move the probe or the start, or turn the bowl",
    "+ and −, Ctrl + arrows": "in a pane: zoom and pan",
    "Home": "in a pane: reframe it",
}
ABOUT = f"""<h3>gradviz {__version__}</h3>
<p>Watch a model learn. Free software under the MIT License.</p>
<p>The houses are 47 sales in Ames, Iowa, from the data of Dean De Cock (2011).</p>
<p>Built with Qt for Python (LGPL 3), pyqtgraph, numpy, contourpy, chardet and the Inter typeface.</p>"""


def show_keys(window: QWidget) -> None:
    rows = "".join(f"<tr><td><b>{keys}</b></td><td>{effect}</td></tr>" for keys, effect in KEYS.items())
    _show(window, "Keys", f"<table cellpadding=4 style='white-space: pre'>{rows}</table>")


def show_about(window: QWidget) -> None:
    _show(window, "About gradviz", ABOUT)


def _show(window: QWidget, title: str, html: str) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, html, parent=window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
