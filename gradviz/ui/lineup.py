"""The Race menu: ways to change who is in the race."""

from dataclasses import replace
from functools import partial

from gradviz.core import limits
from gradviz.core.alpha import rounded_down
from gradviz.core.language import marked, tr
from gradviz.method import Method
from gradviz.optimizers import MISTAKES, OPTIMIZERS
from gradviz.ui.menus import Item
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session

DRAWS = 3


def rival_items(session: Session) -> list[Item | None]:
    """Each way to start a race or to add to one."""
    return [
        Item(marked("All that suit"), "G", partial(race_all, session)),
        Item(marked("The same, with other settings"), "", partial(add_twin, session), unsuited=_no_room),
        Item(
            marked("The same, from other random weights"),
            "",
            partial(race_draws, session),
            unsuited=_no_draws,
        ),
        None,
        *(
            Item(rule.title, "", partial(add_rival, session, name), unsuited=partial(_cannot_join, name))
            for name, rule in OPTIMIZERS.items()
        ),
        None,
        *(
            Item(
                _as_a_mistake(tr(rule.title)),
                "",
                partial(race_mistake, session, name),
                unsuited=partial(_unsuited, name),
            )
            for name, rule in MISTAKES.items()
        ),
    ]


def race_menu(session: Session) -> list[Item | None]:
    return [
        *rival_items(session),
        None,
        Item(marked("Choose the next runner"), "N", partial(choose_next, session), unsuited=_no_race),
        Item(marked("Take this runner out"), "X", partial(remove, session, None), unsuited=_no_race),
        Item(marked("End the race"), "Shift+X", partial(end_race, session), unsuited=_no_race),
    ]


def add_rival(session: Session, name: str) -> None:
    _add(session, Method(name, scaling=session.method.scaling))


def add_twin(session: Session) -> None:
    """The twin differs from the outset, or it would run hidden under the first."""
    leg = session.moment.leg
    if leg.optimizer.uses_alpha:
        _add(session, replace(leg.method, alpha=rounded_down(leg.alpha / 2, 2) or leg.alpha))
    else:
        _add(session, leg.method)


def race_draws(session: Session) -> None:
    methods = session.methods
    first = max(method.draw for method in methods) + 1
    methods += [replace(session.method, draw=draw) for draw in range(first, first + DRAWS)]
    session.set_methods(methods[: limits.RACERS], session.lane, start=())
    session.play()


def race_all(session: Session) -> None:
    """Those in the race keep their places and their settings."""
    objective, methods = session.moment.leg.space.objective, session.methods
    racing = {method.optimizer for method in methods}
    others = [
        name for name, rule in OPTIMIZERS.items() if name not in racing and not rule.unsuited(objective)
    ]
    methods += [Method(name, scaling=session.method.scaling) for name in others]
    session.set_methods(methods[: limits.RACERS], session.lane)
    session.play()


def race_mistake(session: Session, name: str) -> None:
    """The right run joins too, if it is not there. The mistake is all that differs between the two."""
    methods, scaling = session.methods, session.method.scaling
    right = next(
        (method for method in methods if method.optimizer == Method().optimizer), Method(scaling=scaling)
    )
    wrong = replace(right, optimizer=name)
    if right.alpha:
        rates = [session.scene.with_methods((each,)).leg_at(0).rates for each in (right, wrong)]
        wrong = replace(wrong, alpha=right.alpha * rates[1].suggested / rates[0].suggested)
    lineup = [*dict.fromkeys([*methods, right, wrong])][-limits.RACERS :]
    session.set_methods(lineup, lineup.index(wrong))
    session.play()


def choose_next(session: Session) -> None:
    session.choose_lane((session.lane + 1) % len(session.methods))


def remove(session: Session, lane: int | None) -> None:
    methods, lane = session.methods, session.lane if lane is None else lane
    if len(methods) > 1 and lane < len(methods):
        del methods[lane]
        session.set_methods(methods, max(0, session.lane - (lane <= session.lane)))


def end_race(session: Session) -> None:
    """The chosen runner stays, unless it is a mistake."""
    method = session.method
    session.set_methods([Method(scaling=method.scaling) if method.optimizer in MISTAKES else method], 0)


def _add(session: Session, method: Method) -> None:
    if len(methods := session.methods) < limits.RACERS:
        session.set_methods([*methods, method], len(methods))
        session.play()


def _unsuited(name: str, moment: Moment) -> str:
    return Method(name).rule.unsuited(moment.leg.space.objective)


def _cannot_join(name: str, moment: Moment) -> str:
    return _unsuited(name, moment) or _no_room(moment)


def _as_a_mistake(title: str) -> str:
    return tr("Mistake: {title}", title=title[0].lower() + title[1:])


def _no_room(moment: Moment) -> str:
    return tr("the race is full") if len(moment.race.traces) >= limits.RACERS else ""


def _no_draws(moment: Moment) -> str:
    return _no_room(moment) if moment.starts_at_random else tr("needs a network")


def _no_race(moment: Moment) -> str:
    return "" if moment.is_race else tr("no race is on")
