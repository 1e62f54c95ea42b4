"""The gallery of lessons."""

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.files.lessons import LESSONS, lesson_file, thumbnail
from gradviz.ui.controls.fields import Text
from gradviz.ui.theme import Look

COLUMNS, ROWS = 6, 3


class Gallery(QDialog):
    chosen = Signal(str)

    def __init__(self, window: QWidget, look: Look, current: str) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Lessons"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._files = [lesson_file(name) for name in LESSONS]
        wide = round(min(0.93 * window.width() / COLUMNS, 0.27 * window.height(), 16 * look.em))
        picture = QSize(wide - look.em, round((wide - look.em) * 0.75))
        cell = QSize(wide, picture.height() + round(3.4 * look.em))
        self.lessons = lessons = QListWidget()
        lessons.setAccessibleName(tr("Lessons"))
        lessons.setObjectName("gallery")
        lessons.setViewMode(QListWidget.ViewMode.IconMode)
        lessons.setMovement(QListWidget.Movement.Static)
        lessons.setResizeMode(QListWidget.ResizeMode.Adjust)
        lessons.setIconSize(picture)
        lessons.setGridSize(cell)
        lessons.setWordWrap(True)
        lessons.setMouseTracking(True)
        lessons.setMinimumSize(COLUMNS * cell.width() + look.em, ROWS * cell.height() + look.em // 2)
        for name, file in zip(LESSONS, self._files, strict=True):
            icon, ratio = QIcon(), self.devicePixelRatioF()
            shot = QPixmap(str(thumbnail(name))).scaled(
                picture * ratio, mode=Qt.TransformationMode.SmoothTransformation
            )
            shot.setDevicePixelRatio(ratio)
            for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
                icon.addPixmap(shot, mode)
            item = QListWidgetItem(icon, file.title)
            item.setSizeHint(cell - QSize(4, 4))
            lessons.addItem(item)
        self.about = Text(wrap=True)
        column = QVBoxLayout(self)
        column.addWidget(lessons, 1)
        column.addWidget(self.about)
        lessons.currentRowChanged.connect(self._describe)
        lessons.entered.connect(lessons.setCurrentIndex)
        lessons.clicked.connect(self._choose)
        lessons.activated.connect(self._choose)
        lessons.setCurrentRow(LESSONS.index(current) if current else 0)

    def _describe(self, row: int) -> None:
        file = self._files[row]
        self.about.say(tr("{about} {count} slides.", about=file.about, count=len(file.slides)))

    def _choose(self, index: QModelIndex) -> None:
        if self.isVisible():
            self.accept()
            self.chosen.emit(LESSONS[index.row()])
