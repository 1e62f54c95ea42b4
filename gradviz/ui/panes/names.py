"""What panes and their switches are called in a saved view. These names are part of the file format."""

from PySide6.QtWidgets import QAbstractButton, QComboBox

from gradviz.core.language import marked
from gradviz.files.document import Tools
from gradviz.ui.controls.buttons import Choice
from gradviz.ui.panes.pane import Pane

# Each name stands for whichever of its kinds suits the scene. A pane that is an Extra goes by that.
PANES = {
    "data": (
        marked("Data"),
        ("LinePane", "RegionsPane", "MarginsPane", "CloudPane", "AgreementPane", "MistakesPane"),
    ),
    "network": (marked("Network"), ("NetworkPane",)),
    "surface": (marked("Surface"), ("BowlPane", "CurvePane", "DecisionPane")),
    "contours": (marked("Contours"), ("ContourPane", "SlopePane")),
    "cost": (marked("Cost"), ("CostPane",)),
    "hinge": (marked("Hinge"), ("HingePane",)),
    "theta": ("θ", ("ThetaBarsPane",)),
    "scores": (marked("Scores"), ("ScoresPane", "ConfusionPane")),
    "standings": (marked("Standings"), ("StandingsPane",)),
}
# The kind of pane that has each switch, its attribute there, and its usual state. None lets the pane say.
SWITCHES: dict[str, tuple[str, str, str | int | None]] = {
    "errors": ("LinePane", "errors", None),
    "dots_only": ("CurvePane", "dots_only", 0),
    "equal_axes": ("ContourPane", "equal_axes", 0),
    "cost_scale": ("CostPane", "scale", "log"),
    "cost_against": ("CostPane", "measure", 0),
    "error_against": ("ErrorsPane", "against", 0),
    "by_hand": ("NetworkPane", "by_hand", 0),
    "layers_passed": ("NetworkPane", "stage", None),
}


def name_of(kind: type[Pane]) -> str:
    return next((name for name, (_, kinds) in PANES.items() if kind.__name__ in kinds), "extra")


def switches_of(pane: Pane) -> Tools:
    """Those that are not as usual."""
    states = ((name, _state(getattr(pane, attribute)), usual) for name, attribute, usual in _owned(pane))
    return tuple((name, state) for name, state, usual in states if state is not None and state != usual)


def set_switches(pane: Pane, tools: Tools) -> None:
    for name, attribute, usual in _owned(pane):
        switch, state = getattr(pane, attribute), dict(tools).get(name, usual)
        if isinstance(switch, Choice):
            if state in switch.buttons and state != switch.value:
                switch.buttons[str(state)].setChecked(True)
        elif not isinstance(state, int):
            continue
        elif isinstance(switch, QComboBox):
            if state != switch.currentIndex() and state < switch.count():
                switch.setCurrentIndex(state)
                switch.activated.emit(state)
        elif isinstance(switch, QAbstractButton):
            switch.setChecked(bool(state))
        else:
            setattr(pane, attribute, state)


def _owned(pane: Pane) -> list[tuple[str, str, str | int | None]]:
    return [
        (name, attribute, usual)
        for name, (kind, attribute, usual) in SWITCHES.items()
        if kind == type(pane).__name__
    ]


def _state(switch: Choice | QComboBox | QAbstractButton | int | None) -> str | int | None:
    if isinstance(switch, Choice):
        return switch.value
    if isinstance(switch, QComboBox):
        return max(switch.currentIndex(), 0)
    return int(switch.isChecked()) if isinstance(switch, QAbstractButton) else switch
