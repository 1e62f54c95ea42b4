"""Every model, with every optimizer and scaling, either learns or says why it cannot."""

from dataclasses import replace

import numpy as np
import pytest

from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.core.scaling import Scaling
from gradviz.diagnosis import diagnose
from gradviz.method import Method
from gradviz.models import MODELS
from gradviz.optimizers import OPTIMIZERS
from gradviz.run import run_to_end
from gradviz.wording.runs import verdict

SCENES = [
    "houses --model linear --degree 2 --lambda 1",
    "motorcycle --model lwr",
    "cloth --model poisson",
    "generated-moons --rows 60 --model logistic",
    "generated-moons --rows 60 --model logistic --squared-error",
    "generated-blobs --rows 60 --model logistic --lambda 1",
    "houses --model network",
    "generated-moons --rows 60 --model network --activation relu",
    "generated-blobs --rows 60 --model network --activation tanh",
    "generated-moons --rows 60 --model svm --kernel linear",
    "generated-moons --rows 60 --model svm --kernel polynomial",
    "generated-moons --rows 60 --model svm --landmark 0,1 --landmark 1,-0.5",
    "generated-blobs --rows 60 --model svm --kernel gaussian",
]


def test_no_model_is_left_out():
    assert {words.split("--model ")[1].split()[0] for words in SCENES} == set(MODELS)


@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("words", SCENES)
def test_each_optimizer_lowers_the_cost_or_gives_its_reason(words, scaling):
    opened = document_for(window_parser().parse_args(words.split()), True).scene
    objective = opened.space(scaling).objective
    suited = [name for name, rule in OPTIMIZERS.items() if not rule.unsuited(objective)]
    assert suited
    for name in suited:
        trace = run_to_end(replace(opened, method=Method(name, scaling=scaling), start=(), steps=150))
        assert np.isfinite(trace.thetas).all(), name
        assert trace.status != "diverged", name
        assert trace.costs[-1] < trace.costs[0], name
        assert "nan" not in verdict(diagnose(trace, trace.last_step)), name
