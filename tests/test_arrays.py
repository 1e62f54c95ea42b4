import numpy as np
import pytest

from gradviz.core.arrays import WIDE, triangle_of


@pytest.mark.parametrize("shape", [(2, 5), (50, 3), (40_001, 3), (1101, WIDE + 1), (9000, WIDE + 1)])
def test_a_triangle_keeps_the_lengths_and_angles_of_the_columns(shape):
    matrix = np.asfortranarray(np.random.default_rng(0).normal(size=shape))
    triangle = triangle_of(matrix)
    assert np.array_equal(triangle, np.triu(triangle))
    assert triangle.shape == (min(shape), shape[1])
    np.testing.assert_allclose(triangle.T @ triangle, matrix.T @ matrix, atol=1e-9)
