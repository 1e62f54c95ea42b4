"""The same four views of the same table in matplotlib: `peer.py TABLE [--blit]`."""

import sys

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.animation import FuncAnimation

STEPS = 300
SIDE = 100

plt.switch_backend("QtAgg")
table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
size, price = table[:, 0], table[:, -1]


def cost(intercept: float, slope: float) -> float:
    return float(np.square(intercept + slope * size - price).mean() / 2)


history = np.empty((STEPS, 3))
theta = np.array([260.0, 20.0])
for record in history:
    record[:] = *theta, cost(*theta)
    errors = theta[0] + theta[1] * size - price
    theta -= 0.02 * np.array([errors.mean(), (errors * size).mean()])
intercepts, slopes = np.meshgrid(np.linspace(-400, 400, SIDE), np.linspace(-150, 400, SIDE))
costs = np.vectorize(cost)(intercepts, slopes)

figure, panes = plt.subplot_mosaic("DB\nMC", per_subplot_kw={"B": {"projection": "3d"}})
panes["D"].plot(size, price, "o")
panes["B"].plot_surface(intercepts, slopes, costs, cmap="viridis")
panes["M"].contourf(intercepts, slopes, costs, levels=20)
panes["C"].axis((0, STEPS, 0, history[0, 2]))
strokes = {
    name: pane.plot(*[[]] * (3 if name == "B" else 2), "C1", linewidth=3)[0] for name, pane in panes.items()
}
span = np.array([size.min(), size.max()])


def draw(step: int) -> list[object]:
    so_far = history[: step + 1].T
    strokes["D"].set_data(span, so_far[0, -1] + so_far[1, -1] * span)
    strokes["B"].set_data_3d(*so_far)
    strokes["M"].set_data(*so_far[:2])
    strokes["C"].set_data(range(step + 1), so_far[2])
    return list(strokes.values())


figure.canvas.manager.window.showMaximized()
player = FuncAnimation(figure, draw, STEPS, interval=10, blit="--blit" in sys.argv)
plt.show()
