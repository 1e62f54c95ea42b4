"""The bowl's renderer, against rays cast through the exact surface."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gradviz.ui.drawing.camera import Camera, Projection
from gradviz.ui.drawing.surface import Relief, Surface
from gradviz.ui.theme import LIGHT

AREA = QRectF(0, 0, 500, 400)
SHAPES = {
    "bowl": lambda u, v: 1.1 * (u * u + v * v),
    "ravine": lambda u, v: (u + v) ** 2 + 0.05 * (u - v) ** 2,
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("camera", [Camera(33, 33), Camera(0, 10), Camera(90, 60), Camera(200, 20, zoom=1.1)])
def test_what_is_hidden_and_what_is_picked_agree_with_ray_casting(shape, camera):
    height, axis = SHAPES[shape], np.linspace(-1, 1, 129)
    view = Projection(camera, AREA)
    surface = Surface(Relief(height(*np.meshgrid(axis, axis))), view, AREA, LIGHT.surface, 1, 320)
    ground = np.random.default_rng(0).uniform(-0.95, 0.95, (500, 2))
    ground = ground[height(*ground.T) < 0.95]
    points = view(ground, height(*ground.T))

    reach = np.linspace(0.02, 3, 600)[:, None]
    ray = ground - reach[..., None] * view.away
    ray_height = height(*ground.T) + reach * view.per_depth / view.per_height
    solid = (np.abs(ray) <= 1).all(axis=-1) & (ray_height <= 1)
    pixels_above = (ray_height - height(ray[..., 0], ray[..., 1])) * view.per_height * solid
    # A ray on both sides of the surface has gone through it. One that only grazes may go either way.
    through = np.minimum(pixels_above.max(axis=0), -pixels_above.min(axis=0))
    hidden = through > 0
    assert not surface.hides(points)[~hidden].any()
    assert surface.hides(points)[through > 3].all()

    picked = np.array(
        [surface.pick(point) if surface.pick(point) is not None else [9, 9] for point in points]
    )
    assert np.median(np.abs(picked - ground)[~hidden]) < 0.01
