"""Message boxes, which never block the clock."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMessageBox, QWidget


def tell(window: QWidget, title: str, text: str, warning: bool = False, markup: bool = False) -> None:
    box = QMessageBox(
        QMessageBox.Icon.Warning if warning else QMessageBox.Icon.NoIcon, title, text, parent=window
    )
    box.setTextFormat(Qt.TextFormat.RichText if markup else Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def choose(window: QWidget, question: str, options: list[str], then: Callable[[str], None]) -> None:
    dialog = QInputDialog(window)
    dialog.setWindowTitle(question)
    dialog.setLabelText(question)
    dialog.setComboBoxItems(options)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.textValueSelected.connect(then)
    dialog.open()
