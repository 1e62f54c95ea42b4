import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradviz.core.scaling import Scaling
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.sketch import sketch
from tests.support import random_dataset


@given(
    st.integers(0, 99),
    st.sampled_from([0.01, 0.3, 0.995]),
    st.sampled_from(Scaling),
    st.sampled_from([0, 7, 3000]),
)
def test_a_sketch_goes_where_the_run_goes(seed, share, scaling, steps):
    scene = Scene(random_dataset(seed), method=Method(scaling=scaling), start=(3, -2), steps=steps)
    scene = scene.with_method(Method(alpha=share * scene.leg_at(0).curvature.alpha_limit, scaling=scaling))
    rough, exact = sketch(scene), run_to_end(scene)
    expected = [exact.theta_at(min(step, exact.last_step)) for step in rough.steps[::-9]]
    assert rough.thetas[::-9] == pytest.approx(np.array(expected), abs=1e-7)
    assert rough.last_step == pytest.approx(exact.last_step, rel=0.05, abs=1)


@pytest.mark.parametrize(
    "method", [Method("momentum"), Method(decay=0.1), Method(alpha=1e3), Method("uphill")]
)
def test_other_runs_have_no_sketch(method):
    assert sketch(Scene(random_dataset(0), method=method)) is None
