"""Words for a support vector machine."""

import math

from gradviz.core.arrays import Floats
from gradviz.core.features import SUBSCRIPTS
from gradviz.core.language import tr
from gradviz.leg import Space
from gradviz.models.kernels import GaussianKernel
from gradviz.models.svm import POWER, SupportVectorMachine
from gradviz.studies.margins import ON_THE_MARGIN, Margins, margin_width
from gradviz.wording.numbers import count, number


def kernel(model: SupportVectorMachine) -> str:
    if model.is_linear:
        return "z = θᵀx"
    if isinstance(gaussian := model.similarity, GaussianKernel):
        sigma, gamma = number(gaussian.sigma), number(gaussian.gamma)
        widths = tr("σ = {sigma} is γ = 1/2σ² = {gamma}", sigma=sigma, gamma=gamma)
        return f"K = exp(−‖x − l‖² / 2σ²)\n{widths}"
    return tr("K = (xᵀl + 1)ᵈ, with d = {degree}", degree=model.spec[POWER])


def landmark_terms(model: SupportVectorMachine) -> list[str]:
    return [f"f{j + 1}".translate(SUBSCRIPTS) for j in range(len(model.landmarks))]


def tally(margins: Margins) -> tuple[str, str]:
    support, violators = int(margins.support.sum()), int(margins.violators.sum())
    return count(support, "support vector"), count(violators, "violator")


def width(space: Space, theta: Floats) -> str:
    size = margin_width(space, theta)
    reading = f"2/‖w‖ = {number(size, 3, steady=True)}" if math.isfinite(size) else ""
    return tr("{name} (scaled)", name=reading) if reading and (space.scaler.scale != 1).any() else reading


def decision(model: SupportVectorMachine, theta: Floats, x: Floats) -> str:
    z = model.hypotheses(theta, x[None])
    said = model.classes.names[int(model.classes.decide(z)[0])]
    return f"z = {number(float(z.max()), 3, steady=True)} → {said}"


def standing(reach: float) -> str:
    if abs(reach - 1) <= ON_THE_MARGIN:
        return tr("on its margin")
    return tr("safe") if reach > 1 else tr("inside the margin") if reach > 0 else tr("on the wrong side")


def summary(model: SupportVectorMachine, space: Space, theta: Floats, margins: Margins) -> list[str]:
    sentences = [f"{' and '.join(tally(margins))}. A violator is inside its margin, or on the wrong side."]
    if not model.is_linear:
        landmarks = "landmark" if model.is_by_hand else "training row"
        formula = ". ".join(kernel(model).splitlines())
        return [*sentences, f"{formula}. After θ₀, each θⱼ weighs the kernel at one {landmarks}."]
    if len(model.classes) == 2 and (size := width(space, theta)):
        sentences.append(f"The margin’s width is {size}.")
    return sentences
