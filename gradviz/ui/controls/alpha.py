"""The learning rate: a typed value, and a log slider marked with the stable range and the fastest α."""

import math

import numpy as np
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.alpha import Rates
from gradviz.core.language import tr
from gradviz.method import Method
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import NumberField, Text, row
from gradviz.ui.controls.slider import Slider
from gradviz.ui.drawing import marks
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session
from gradviz.wording.numbers import number


class AlphaSlider(Slider):
    rates: Rates
    # Whether J is quadratic, which makes the limit exact, and whether the rule is plain descent.
    exact = plain = True

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Learning rate α"))
        self._session = session

    def share_of(self, alpha: float) -> float:
        low, high = map(math.log10, self.rates.span)
        return (math.log10(alpha) - low) / (high - low)

    def moved(self, share: float, continuing: bool) -> None:
        low, high = self.rates.span
        alpha = low * (high / low) ** share
        self._session.adjust(continuing, alpha=float(f"{alpha:.3g}"))

    def draw_track(self, painter: QPainter) -> None:
        look, theme, y, rates = self.look, self.look.theme, self.track_y, self.rates
        notes = []
        if rates.limit is None:
            self.draw_band(painter, 0, 1, theme.border)
            text = tr("suggested {suggested}", suggested=number(rates.suggested))
            notes.append((self.share_of(rates.suggested), 1, theme.muted, text))
        else:
            limit, highest = self.share_of(rates.limit), number(rates.limit, 4 if self.exact else 2)
            self.draw_band(painter, 0, limit, theme.good)
            self.draw_band(painter, limit, 1, marks.tint(theme.bad, 0.45))
            named = "2/λmax = " if self.plain else ""
            stable = (
                tr("stable below {limit}", limit=named + highest)
                if self.exact
                else tr("stable below about {limit}", limit=highest)
            )
            notes.append((limit, 1, theme.bad, stable))
            # The two marks nearly coincide in a ravine, so one hangs above the track and the other below.
            if rates.fastest and self.exact:
                best = number(rates.fastest)
                text = tr("fastest: just below it") if best == highest else tr("fastest {best}", best=best)
                notes.append((self.share_of(rates.fastest), -1, theme.good, text))
        for share, side, colour, text in notes:
            x = self.x_of(share)
            ends = np.array([[x, y], [x, y + side * look.em * 0.65]])
            marks.segments(painter, ends[:1], ends[1:], marks.pen(colour, look.stroke * 0.5))
            painter.setFont(look.font(0.8))
            painter.setPen(QColor(colour))
            x = min(x, self.width() - look.width(text, 0.8) / 2 - 1)
            marks.text_at(painter, np.array([x, y + side * look.em * 1.25]), text)


class AlphaControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.complaint = Text(role="complaint", wrap=True)
        self.field = NumberField(
            tr("Learning rate α, typed"), self.complaint, lambda alpha: Method(alpha=alpha)
        )
        self.field.entered.connect(self._set_alpha)
        self.auto = button(tr("Auto"), tr("Let gradviz choose an α that suits the bowl"), checkable=True)
        self.auto.clicked.connect(self._set_auto)
        self.slider = AlphaSlider(session)
        self.decay_note = Text(role="note", wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(Text("α"), self.field, self.auto))
        layout.addWidget(self.complaint)
        layout.addWidget(self.slider)
        layout.addWidget(self.decay_note)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        leg, slider = moment.leg, self.slider
        if (leg, moment.look) != self._shown:
            self._shown = leg, moment.look
            self.field.show_value(leg.alpha)
            self.auto.setChecked(leg.method.alpha is None)
            slider.look, slider.rates = moment.look, leg.rates
            slider.exact, slider.plain = leg.space.objective.quadratic, leg.optimizer.follows_gradient
            self.decay_note.say(
                tr("Step k takes α / (1 + {decay}k).", decay=number(leg.decay)) if leg.decay else ""
            )
            slider.setFixedHeight(round(moment.look.em * 3.6))
            slider.show_share(slider.share_of(leg.alpha))
            slider.update()

    def _set_alpha(self, alpha: float | None) -> None:
        self._session.adjust(alpha=alpha)

    def _set_auto(self, auto: bool) -> None:
        self._set_alpha(None if auto else self._session.moment.leg.alpha)
