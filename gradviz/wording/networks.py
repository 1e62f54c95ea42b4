"""Words for a network, and for the gradient check."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.features import SUBSCRIPTS, raised
from gradviz.core.language import marked, tr
from gradviz.models.network import Network
from gradviz.studies.gradient_check import Check
from gradviz.studies.passes import Passes
from gradviz.wording.numbers import number

KEY = marked("Pink weights are positive, and blue negative. Thicker is larger.")
MOST_TERMS = 3


def unit_name(model: Network, is_output: bool, index: int) -> str:
    if is_output:
        return model.classes.names[index] if model.classes and len(model.classes) > 2 else "h"
    return model.expansion.symbols[index]


def stage(found: Passes, count: int, unit: int, model: Network) -> list[str]:
    """The rule for a stage of the passes, and then one unit's share of it with its numbers."""
    last = len(found.matrices)
    layer = count if count <= last else 2 * last + 1 - count
    unit = min(unit, len(found.activations[layer]) - 1)
    here, before, after = (raised(layer + n) for n in (1, 0, 2))
    j, a = str(unit + 1).translate(SUBSCRIPTS), number(found.activations[layer][unit])
    if not count:
        return [
            tr("Forward: a⁽¹⁾ = x, for row {row}", row=found.row + 1),
            tr("Click a point to follow another row, and › to go on."),
        ]
    if count <= last:
        z = _sum(found.matrices[layer - 1][unit], np.r_[1, found.activations[layer - 1]])
        g = "z" if layer == last and not model.classes else "g(z)"
        return [
            tr("Forward: {first}, and {then}", first=f"z{here} = Θ{before}a{before}", then=f"a{here} = {g}"),
            f"z{j} = {z} = {number(found.sums[layer][unit])}",
            f"a{j} = {g} = {a}",
        ]
    delta = number(found.deltas[layer][unit])
    slopes = tr("{slopes} gains {share}", slopes=f"∂J/∂Θ{before}", share=f"δ{here}a{before}ᵀ / m")
    if layer == last:
        return [
            tr("Back: {rule}", rule=f"δ{here} = a{here} − y"),
            f"δ{j} = {a} − {_factor(found.targets[unit])} = {delta}",
            slopes,
        ]
    blame = _sum(found.matrices[layer][:, unit + 1], found.deltas[layer + 1])
    if model.layers.has_bug:
        return [
            tr("Back: {rule}, with g′(z) forgotten", rule=f"δ{here} = Θ{here}ᵀδ{after}"),
            f"δ{j} = {blame} = {delta}",
            slopes,
        ]
    slope = number(model.layers.activation.slope(found.activations[layer])[unit], 3)
    return [
        tr("Back: {rule}", rule=f"δ{here} = Θ{here}ᵀδ{after} · g′(z{here})"),
        f"δ{j} = ({blame}) × {slope} = {delta}",
        slopes,
    ]


def check_verdict(check: Check) -> str:
    if np.isnan(check.error):
        return tr("J is undefined within ε of this θ.")
    if check.passes:
        outcome = tr("they agree")
    elif check.fails:
        outcome = tr("they disagree")
    else:
        outcome = tr("lost in rounding") if check.is_within_rounding else tr("they nearly agree")
    return tr("Relative difference {error}: {outcome}", error=number(check.error, 2), outcome=outcome)


def _sum(weights: Floats, values: Floats) -> str:
    terms = [
        f"{_factor(w)}×{_factor(v)}"
        for w, v in zip(weights[:MOST_TERMS].tolist(), values.tolist(), strict=False)
    ]
    return " + ".join(terms + ["…"] * (len(weights) > MOST_TERMS))


def _factor(value: float) -> str:
    return f"({number(value, 3)})" if value < 0 else number(value, 3)
