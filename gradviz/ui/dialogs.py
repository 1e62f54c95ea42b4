"""Message boxes, which never block the clock."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def tell(window: QWidget, title: str, text: str, warning: bool = False, markup: bool = False) -> None:
    box = QMessageBox(
        QMessageBox.Icon.Warning if warning else QMessageBox.Icon.NoIcon, title, text, parent=window
    )
    box.setTextFormat(Qt.TextFormat.RichText if markup else Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
