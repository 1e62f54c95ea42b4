"""The Explore menu: what can be shown beyond the usual, and when."""

from collections.abc import Callable
from functools import partial

from gradviz.core.language import marked, tr
from gradviz.ui.menus import Item
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.session import Session


def _needs_a_landscape(moment: Moment) -> str:
    return "" if moment.shows_landscape else tr("needs the cost surface")


def _needs_a_plane(moment: Moment) -> str:
    return _needs_a_landscape(moment) or ("" if len(moment.names) == 2 else tr("needs two parameters"))


def _needs_a_margin(moment: Moment) -> str:
    return "" if moment.has_margin else tr("needs a support vector machine")


def _needs_a_likelihood(moment: Moment) -> str:
    return tr("is not for the hinge") if moment.has_margin else ""


def _needs_a_map(moment: Moment) -> str:
    return (
        _needs_a_margin(moment)
        or needs_rows(moment)
        or ("" if moment.inputs == 2 else tr("needs two features"))
    )


def _needs_a_bowl(moment: Moment) -> str:
    return _needs_a_plane(moment) or ("" if moment.space.objective.quadratic else tr("needs a quadratic J"))


def needs_rows(moment: Moment) -> str:
    return "" if moment.space.objective.rows else tr("needs rows of data")


def _needs_a_sheet(moment: Moment) -> str:
    return "" if moment.scene.dataset else tr("a formula has no points")


def _needs_batches(moment: Moment) -> str:
    return _needs_a_plane(moment) or (
        "" if moment.leg.optimizer.takes_batches else tr("needs stochastic descent")
    )


def _needs_few_rows(most: int, moment: Moment) -> str:
    """Each of many runs would read every row at every step."""
    return "" if moment.space.objective.terms < most else tr("too many rows")


def _needs_one_classifier(moment: Moment) -> str:
    return needs_rows(moment) or (
        tr("needs a single output") if len(moment.scene.model.classes or ()) > 2 else ""
    )


def _needs_one_line(moment: Moment) -> str:
    return (
        _needs_one_classifier(moment)
        or _needs_a_likelihood(moment)
        or ("" if moment.scene.model.is_linear else tr("is in the network’s pane"))
    )


def _needs_classes(moment: Moment) -> str:
    return (
        needs_rows(moment)
        or _needs_a_likelihood(moment)
        or ("" if moment.scene.model.classes else tr("needs classes"))
    )


def _needs_amounts(moment: Moment) -> str:
    return needs_rows(moment) or (tr("is for regression") if moment.scene.model.classes else "")


def _needs_a_curve(moment: Moment) -> str:
    return (
        _needs_one_classifier(moment)
        or _needs_a_likelihood(moment)
        or ("" if moment.inputs == 1 else tr("needs one feature"))
    )


def _needs_a_flat_picture(moment: Moment) -> str:
    return _needs_a_sheet(moment) or (
        "" if moment.inputs <= 1 + moment.scene.model.classifies else tr("add rows in the table")
    )


def _needs_a_slice(moment: Moment) -> str:
    return _needs_a_landscape(moment) or (tr("needs three parameters") if moment.section.is_whole else "")


def _needs_a_cost(moment: Moment) -> str:
    return needs_rows(moment) if moment.is_blank else ""


def _needs_nothing(moment: Moment) -> str:
    return ""


EXTRAS: dict[Extra, tuple[str, str, Callable[[Moment], str]]] = {
    Extra.COMPASS: (marked("&Compass of slopes"), "O", _needs_a_plane),
    Extra.INSIDE: (marked("&Inside the step"), "I", _needs_a_landscape),
    Extra.BATCH_CONTOURS: (marked("Contours of the &rows in use"), "U", _needs_batches),
    Extra.DIRECTIONS: (marked("Cost by &direction"), "D", _needs_a_bowl),
    Extra.EQUAL_COST: (
        marked("Lines of equal J"),
        "Shift+E",
        lambda moment: _needs_a_bowl(moment) or _needs_a_curve(moment),
    ),
    Extra.BY_HAND: (marked("This step by &hand"), "H", _needs_one_line),
    Extra.SWEEP: (marked("α &sweep"), "A", partial(_needs_few_rows, 10_000)),
    Extra.BASINS: (
        marked("&Basin map"),
        "B",
        lambda moment: _needs_a_plane(moment) or _needs_few_rows(1000, moment),
    ),
    Extra.FOLLOW: (marked("Let the slice &follow the step"), "F", _needs_a_slice),
    Extra.ERRORS: (marked("Training and &validation error"), "V", needs_rows),
    Extra.SCORES: (marked("R² and R&MSE"), "M", _needs_amounts),
    Extra.FAMILY: (marked("The distribution of &y"), "Y", _needs_a_curve),
    Extra.ROW_COSTS: (marked("The cost of each ro&w"), "W", _needs_classes),
    Extra.TIMING: (marked("&Time against features"), "K", _needs_nothing),
    Extra.CHECK: (marked("&Gradient check"), "Q", _needs_a_cost),
    Extra.TUNING: (
        marked("C × σ map of held-out error"),
        "S",
        lambda moment: _needs_a_margin(moment) or needs_rows(moment),
    ),
    Extra.LANDMARKS: (marked("Place &landmarks"), "Z", _needs_a_map),
    Extra.TABLE: (marked("&Table of the data"), "E", _needs_a_sheet),
    Extra.PENCIL: (marked("P&encil, to add points"), "P", _needs_a_flat_picture),
}


def shows(extra: Extra, moment: Moment) -> bool:
    """Whether an extra has been asked for, and suits this moment."""
    return extra in moment.extras and not EXTRAS[extra][2](moment)


def extra_item(session: Session, extra: Extra) -> Item:
    text, keys, unsuited = EXTRAS[extra]
    return Item(text, keys, partial(session.set_extra, extra), False, unsuited, partial(shows, extra))


def explore_menu(session: Session) -> list[Item | None]:
    return [extra_item(session, extra) for extra in EXTRAS if extra not in (Extra.TABLE, Extra.PENCIL)]
