"""What the Help menu does."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QVBoxLayout, QWidget

from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput
from gradviz.core.version import __version__
from gradviz.ui.dialogs import tell
from gradviz.wording.problems import explain
lazy from gradviz.desktop import shortcut

KEYS = {
    "Space": marked("play or pause"),
    "→ ←": marked("step, and step back"),
    "L J": marked("scrub forward and back"),
    "R End": marked("reset, and go to the end"),
    "] [": marked("faster and slower"),
    "PgDn PgUp": marked("play a slide or go on, and go back"),
    "Ctrl+L Shift+R F6": marked("the lessons, reset the slide, and all the controls"),
    "F5 B Shift+S": marked("present, blank the screen, and the spotlight"),
    "Ctrl + − ] [": marked("while presenting: the size of type, and of strokes"),
    "G N X": marked("race every method, choose the next runner, and take it out"),
    "O I U D": marked("the compass, inside the step, the rows in use, and the cost by direction"),
    "H A B": marked("this step by hand, the α sweep, and the basin map"),
    "V M K Q": marked("validation error, R² and RMSE, time against features, and the gradient check"),
    "Y W F": marked("the distribution of y, the cost of each row, and a slice that follows"),
    "S Z": marked("the C × σ map, and landmarks"),
    "1…6 Esc": marked("enlarge a pane, and restore it"),
    "C T Shift+T": marked("clear the last run, the dark theme, and the projector’s"),
    "Ctrl+N O S M": marked("a blank sheet, open, save, and add a slide"),
    "Ctrl+Z Y V": marked("undo, redo, and paste a table"),
    "P E Del": marked("the pencil, the table of the data, and delete a point"),
    "Tab ↑ ↓": marked("go to the next control or pane, and change that control"),
    "Shift+←↑↓→": marked("in a pane: move the probe, the start or α, turn the bowl, or go through rows"),
    "+ − Ctrl+←↑↓→ Home": marked("in a pane: zoom, pan and reframe"),
}
CREDITS = (
    marked("Watch a model learn. Free software under the MIT License."),
    marked(
        "Data: houses from Dean De Cock (2011); the crash test from B. W. Silverman (1985); cloth from A. F. "
        "Bissell (1972); breast cancer from Wolberg, Mangasarian and Street (1993), under CC BY 4.0; digits "
        "from Alpaydin and Kaynak (1998), under the same; and penguins from Kristen Gorman and Palmer "
        "Station LTER."
    ),
    marked(
        "Uses Qt and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3. Also "
        "uses pyqtgraph, numpy, scipy, contourpy, chardet, calamine, msgspec, Pillow, platformdirs, "
        "threadpoolctl, ziamath, and the Inter, STIX and Noto typefaces. The downloaded app has every "
        "licence in its file NOTICES.txt."
    ),
)


def show_keys(window: QWidget) -> None:
    """The list is set small enough to fit the window, whose type may have been made large for a lecture."""
    size = min(window.font().pixelSize(), window.height() // (2 * len(KEYS)), window.width() // 62)
    rows = "".join(
        f"<tr><td><b>{keys.replace(' ', '   ')}  </b></td><td>{tr(effect)}</td></tr>"
        for keys, effect in KEYS.items()
    )
    table = f"<table cellpadding=3 style='white-space: pre; font-size: {size}px'>{rows}</table>"
    # A message box would cut long lines off at a width of its own.
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Keys"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok)
    buttons.buttons()[0].setIcon(QIcon())
    buttons.accepted.connect(dialog.accept)
    column = QVBoxLayout(dialog)
    column.addWidget(QLabel(table))
    column.addWidget(buttons)
    dialog.open()


def show_about(window: QWidget) -> None:
    text = "".join(f"<p>{tr(each)}</p>" for each in CREDITS)
    tell(window, tr("About gradviz"), f"<h3>gradviz {__version__}</h3>{text}", markup=True)


def add_shortcut(window: QWidget) -> None:
    try:
        shortcut.add()
    except BadInput as error:
        tell(window, tr("Shortcut"), explain(error), warning=True)
    else:
        tell(window, tr("Shortcut"), tr("gradviz is now in your menu of applications."))
