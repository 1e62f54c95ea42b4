"""Words for a network, and for the gradient check."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.features import SUBSCRIPTS, raised
from gradviz.models.network import Network
from gradviz.studies.gradient_check import Check
from gradviz.studies.passes import Passes
from gradviz.wording.numbers import number

KEY = "Pink weights are positive, and blue negative. Thicker is larger."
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
            f"Forward: a⁽¹⁾ = x, for row {found.row + 1}",
            "Click a point to follow another row, and › to go on.",
        ]
    if count <= last:
        z = _sum(found.matrices[layer - 1][unit], np.r_[1, found.activations[layer - 1]])
        g = "z" if layer == last and not model.classes else "g(z)"
        return [
            f"Forward: z{here} = Θ{before}a{before}, and a{here} = {g}",
            f"z{j} = {z} = {number(found.sums[layer][unit])}",
            f"a{j} = {g} = {a}",
        ]
    delta = number(found.deltas[layer][unit])
    slopes = f"∂J/∂Θ{before} gains δ{here}a{before}ᵀ / m"
    if layer == last:
        return [
            f"Back: δ{here} = a{here} − y",
            f"δ{j} = {a} − {_factor(found.targets[unit])} = {delta}",
            slopes,
        ]
    blame = _sum(found.matrices[layer][:, unit + 1], found.deltas[layer + 1])
    if model.layers.has_bug:
        return [
            f"Back: δ{here} = Θ{here}ᵀδ{after}, with g′(z) forgotten",
            f"δ{j} = {blame} = {delta}",
            slopes,
        ]
    slope = number(model.layers.activation.slope(found.activations[layer])[unit], 3)
    return [
        f"Back: δ{here} = Θ{here}ᵀδ{after} · g′(z{here})",
        f"δ{j} = ({blame}) × {slope} = {delta}",
        slopes,
    ]


def check_verdict(check: Check) -> str:
    if np.isnan(check.error):
        return "J is undefined within ε of this θ."
    if check.passes:
        outcome = "they agree"
    elif check.fails:
        outcome = "they disagree"
    else:
        outcome = "lost in rounding" if check.is_within_rounding else "they nearly agree"
    return f"Relative difference {number(check.error, 2)}: {outcome}"


def _sum(weights: Floats, values: Floats) -> str:
    terms = [
        f"{_factor(w)}×{_factor(v)}"
        for w, v in zip(weights[:MOST_TERMS].tolist(), values.tolist(), strict=False)
    ]
    return " + ".join(terms + ["…"] * (len(weights) > MOST_TERMS))


def _factor(value: float) -> str:
    return f"({number(value, 3)})" if value < 0 else number(value, 3)
