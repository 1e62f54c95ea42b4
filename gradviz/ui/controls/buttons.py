"""Buttons and lists. A click leaves the focus alone, so that the space bar still plays."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QPushButton,
    QRadioButton,
    QSlider,
    QWidget,
)

from gradviz.core.language import tr
from gradviz.ui.drawing import marks
from gradviz.ui.guard import guarded
from gradviz.ui.theme import Look

# Lines of x, y pairs on a grid from −4 to 4. One that ends where it began is filled.
SHAPES = {
    "play": ["-2.5,-4 4,0 -2.5,4 -2.5,-4"],
    "pause": ["-3,-3.6 -1.4,-3.6 -1.4,3.6 -3,3.6 -3,-3.6", "3,-3.6 1.4,-3.6 1.4,3.6 3,3.6 3,-3.6"],
    "forward": ["-1.5,-3.5 2,0 -1.5,3.5"],
    "back": ["1.5,-3.5 -2,0 1.5,3.5"],
    "reset": ["-3.5,-3.5 -3.5,3.5", "3,-3.5 -0.5,0 3,3.5"],
    "end": ["3.5,-3.5 3.5,3.5", "-3,-3.5 0.5,0 -3,3.5"],
    "enlarge": ["0.8,-3.6 3.6,-3.6 3.6,-0.8", "-0.8,3.6 -3.6,3.6 -3.6,0.8"],
    "restore": ["1,-4 1,-1 4,-1", "-1,4 -1,1 -4,1"],
    "pencil": ["-4,4 -3.4,1.4 2,-4 4,-2 -1.4,3.4 -3.9,3.9"],
    "table": ["-4,-3.5 4,-3.5 4,3.5 -4,3.5 -4,-3.4", "-4,-1.2 4,-1.2", "-4,1.2 4,1.2", "0,-3.5 0,3.5"],
    "close": ["-3,-3 3,3", "-3,3 3,-3"],
    "open": ["-3,-1.5 0,1.5 3,-1.5"],
}


def button(text: str, tip: str, role: str = "", checkable: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setCheckable(checkable)
    made.setToolTip(tip)
    introduce(made, text, role)
    return made


def introduce(control: QWidget, name: str, role: str = "") -> None:
    """Name a control for screen readers and the style sheet, and let only the keyboard focus it."""
    control.setAccessibleName(name)
    control.setObjectName(role)
    control.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def plain_tip(text: str) -> str:
    """Qt would take a tooltip that has a user's words in it for markup."""
    return text and "<qt>" + text.replace("&", "&amp;").replace("<", "&lt;")


def tab_before(widget: QWidget, later: QWidget) -> None:
    """A control that is made late would otherwise come last in the tab order."""
    for control in (widget, *widget.findChildren(QWidget)):
        if control.focusPolicy() & Qt.FocusPolicy.TabFocus and control.window() is later.window():
            QWidget.setTabOrder(later.previousInFocusChain() or later, control)


def tab_after(widget: QWidget, earlier: QWidget) -> None:
    for control in widget.findChildren(QWidget):
        if control.focusPolicy() & Qt.FocusPolicy.TabFocus and control.isVisible():
            QWidget.setTabOrder(earlier, control)
            earlier = control


def wants_key(control: QWidget | None, event: QEvent) -> bool:
    """Whether a control has its own use for a key that would otherwise play or step."""
    key = event.key() if isinstance(event, QKeyEvent) else None
    if isinstance(control, QAbstractItemView) and isinstance(event, QKeyEvent):
        return key != Qt.Key.Key_Escape and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
    is_choice = isinstance(control, QAbstractButton) and control.group() is not None
    if key == Qt.Key.Key_Space and isinstance(control, QAbstractButton):
        return not (is_choice and control.isChecked())
    if key == Qt.Key.Key_Space:
        return isinstance(control, QComboBox)
    is_knob = isinstance(control, QSlider) and control.objectName() != "timeline"
    return key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and (is_choice or is_knob)


class IconButton(QPushButton):
    def __init__(self, shape: str, name: str, role: str = "", width: float = 2.2) -> None:
        super().__init__()
        introduce(self, name, role)
        self.setToolTip(name)
        self._shape, self._width = shape, width

    def restyle(self, look: Look) -> None:
        theme, role = look.theme, self.objectName()
        self._colour = QColor({"primary": theme.on_accent, "tool": theme.muted}.get(role, theme.text))
        size = (
            QSize(look.em, look.em) * 1.6
            if role == "tool"
            else QSize(round(look.em * self._width), look.em * 2)
        )
        self.setFixedSize(size)
        self._em = look.em

    def set_shape(self, shape: str) -> None:
        if shape != self._shape:
            self._shape = shape
            self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _draw_shape(self, self._shape, QRectF(self.rect()).center(), self._em / 10, self._colour)


class DropDown(QComboBox):
    opening = Signal()

    def __init__(self, name: str, role: str = "") -> None:
        super().__init__()
        introduce(self, name, role)
        # A long name from a file must not widen the panel.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setIconSize(QSize(0, 0))
        self.setMinimumContentsLength(8 if role else 2)
        self.setMaxVisibleItems(30)

    def offer(self, index: int, text: str, reason: str, tip: str = "") -> None:
        """Name an entry. With a reason, it is greyed out and says why."""
        model = self.model()
        assert isinstance(model, QStandardItemModel)
        model.item(index).setEnabled(not reason)
        model.item(index).setToolTip(plain_tip(tip))
        self.setItemText(index, tr("{text} ({reason})", text=text, reason=reason) if reason else text)

    @guarded
    def showPopup(self) -> None:
        self.opening.emit()
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 3 * self.font().pixelSize())
        super().showPopup()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em = self.font().pixelSize()
        centre = QPointF(self.width() - em * 0.85, self.height() / 2)
        _draw_shape(self, "open", centre, em / 12, self.palette().text().color())


class Choice(QWidget):
    """One of a few options: a row of buttons, or with the role "radio" a column of radio buttons."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str], role: str = "") -> None:
        super().__init__(accessibleName=name)
        self.buttons: dict[str, QAbstractButton] = {}
        self._group = QButtonGroup(self)
        radio = role == "radio"
        layout = QBoxLayout(
            QBoxLayout.Direction.TopToBottom if radio else QBoxLayout.Direction.LeftToRight, self
        )
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6 if radio else 3)
        for value, text in options.items():
            made = QRadioButton(text) if radio else QPushButton(text)
            made.setCheckable(True)
            introduce(made, f"{name}: {text}", role)
            self.buttons[value] = made
            self._group.addButton(made, len(self.buttons) - 1)
            layout.addWidget(made)
        self.set_value(next(iter(options)))
        # The arrow keys check a button without clicking it.
        self._group.idToggled.connect(self._announce)

    @property
    def value(self) -> str | None:
        return next((value for value, each in self.buttons.items() if each.isChecked()), None)

    def set_value(self, value: str | None) -> None:
        with QSignalBlocker(self._group):
            # An exclusive group would not let its last button go.
            self._group.setExclusive(False)
            for each, made in self.buttons.items():
                made.setChecked(each == value)
                # Tab stops once in a group, and must still find one that has nothing checked.
                made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._group.setExclusive(True)

    def offer(self, value: str, text: str, reason: str) -> None:
        """With a reason, an option is greyed out, and its tooltip says why."""
        self.buttons[value].setText(text)
        self.buttons[value].setEnabled(not reason)
        self.buttons[value].setToolTip(
            reason and tr("{rule} does not suit this cost: {reason}.", rule=text, reason=reason)
        )

    def _announce(self, index: int, checked: bool) -> None:
        if checked:
            self.chosen.emit(self.value)


def _draw_shape(widget: QWidget, shape: str, centre: QPointF, unit: float, colour: QColor) -> None:
    stroke = marks.pen(colour.name(), 1.2)
    stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroke.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    with marks.smooth_painter(widget) as painter:
        painter.translate(centre)
        painter.scale(unit, unit)
        painter.setPen(stroke)
        painter.setBrush(colour)
        for line in SHAPES[shape]:
            points = [QPointF(*map(float, pair.split(","))) for pair in line.split()]
            if points[0] == points[-1]:
                painter.drawPolygon(points)
            else:
                painter.drawPolyline(points)
