"""The pieces of code that a numpy script is made of."""

from gradviz.core.scaling import Scaling

NAMES = {"gd": "gradient descent", "newton": "Newton's method", "normal": "the normal equation"}

WEIGHTS = """\
query, tau = np.array([{query}]), {tau}
distance = np.sum((x - query) ** 2, axis=1)
w = np.exp((distance.min() - distance) / (2 * tau**2))
w /= w.mean()  # Only the ratios of the weights matter."""

WIDTHS = {Scaling.STANDARD: "features.std(axis=0, ddof=1)", Scaling.RANGE: "np.ptp(features, axis=0)"}
DIVIDE = (
    "theta *= scale  # The same h, on the scaled features.",
    "theta /= scale  # Back to the data's own units.",
)
SHIFT_AND_DIVIDE = (
    "theta[{each}0] += theta[{each}1:] @ mean  # The same h, on the scaled features.\n"
    "theta[{each}1:] *= scale",
    "theta[{each}1:] /= scale  # Back to the data's own units.\ntheta[{each}0] -= theta[{each}1:] @ mean",
)

GRADIENT = """\
def gradient(theta):
    z = theta @ X.T
    h = {h}
    return ({slope}) @ X / m{penalty}"""

COST = """\
def cost(theta):
    z = theta @ X.T
    return np.sum({loss}) / m{penalty}"""

HESSIAN = """\
def hessian(theta):
    z = theta @ X.T
    bend = {bend}
    return X.T @ (bend[..., None] * X) / m{penalty}"""

DESCENT = """\
alpha = {alpha}
for k in range({count}):
    theta = theta - alpha * gradient(theta)"""

DECAYING_DESCENT = """\
alpha, decay = {alpha}, {decay}
for k in range({count}):
    theta = theta - alpha / (1 + decay * k) * gradient(theta)"""

NEWTON = """\
for k in range({count}):
{solve}{halve}
    theta = theta - step"""

NEWTON_STEP = """\
    step = np.einsum("...ij,...j", np.linalg.pinv(hessian(theta)), gradient(theta))"""

BALANCED_NEWTON_STEP = """\
    H = hessian(theta)
    size = np.sqrt(np.einsum("...ii->...i", H))  # Columns of very different sizes would lose digits.
    inverse = np.linalg.pinv(H / (size[..., None] * size[..., None, :]))
    step = np.einsum("...ij,...j", inverse, gradient(theta) / size) / size"""

HALVE = """
    while cost(theta - step) > cost(theta) + 1e-12 * abs(cost(theta)):
        step /= 2"""

LEAST_SQUARES = "# lstsq gives (A'A)^-1 A'b, without the rounding that an inverse brings."
ROWS, WEIGHTED_ROWS = "A, b = X, y", "A, b = X * np.sqrt(w)[:, None], y * np.sqrt(w)"
RIDGE = "A, b = np.vstack([A, np.diag(np.sqrt(m * penalty))]), np.r_[b, 0 * penalty]"
SOLUTION = "theta = np.linalg.lstsq(A, b, rcond=None)[0]"
BALANCED_SOLUTION = """\
size = np.linalg.norm(A, axis=0)  # Columns of very different sizes would lose digits.
theta = np.linalg.lstsq(A / size, b, rcond=None)[0] / size"""
