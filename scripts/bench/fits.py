"""Every model at every size, from the command line and from Python, beside scikit-learn."""

import subprocess
import time
import timeit
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import LinearRegression, LogisticRegression, PoissonRegressor, Ridge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.svm import SVC, LinearSVC

import gradviz
from bench.problems import PROBLEMS, Problem
from bench.report import GRADVIZ, heading, row, seconds_for, typical_seconds
from bench.screen import peak_megabytes

# A network has no exact solver, so both sides take this many steps of plain descent.
EPOCHS, ALPHA = 20, 0.1


def peer_for(problem: Problem, x: np.ndarray, y: np.ndarray) -> Callable[[], object]:
    """The same fit, after the same scaling."""
    options, exact = problem.options, {"solver": "newton-cholesky", "tol": 1e-10}
    logistic, weighting = LogisticRegression(**exact), {}
    descent = {
        "solver": "sgd",
        "momentum": 0,
        "learning_rate_init": ALPHA,
        "batch_size": len(x),
        "shuffle": False,
    }
    model = {
        "linear": Ridge(1) if "lambda" in options else LinearRegression(),
        "lwr": LinearRegression(),
        "poisson": PoissonRegressor(alpha=0, **exact),
        "logistic": OneVsRestClassifier(logistic) if y.max() > 1 else logistic,
        "network": MLPClassifier((8, 8), "logistic", max_iter=EPOCHS, n_iter_no_change=EPOCHS, **descent),
        "svm": SVC(gamma=0.5, tol=1e-5)
        if options.get("kernel") == "gaussian"
        else LinearSVC(loss="hinge", tol=1e-5),
    }[options["model"]]
    if options["model"] == "lwr":
        weighting = {"linearregression__sample_weight": np.exp(-12.5 * ((x - x.mean()) / x.std())[:, 0] ** 2)}
    powers = [PolynomialFeatures(options["degree"], include_bias=False)] if "degree" in options else []
    return partial(make_pipeline(*powers, StandardScaler(), model).fit, x, y, **weighting)


def seconds_within_reason(job: Callable[[], object]) -> float:
    """One that takes over a second is timed only once."""
    first = timeit.timeit(job, number=1)
    return first if first > 1 else typical_seconds(job)


def peak_megabytes_of(command: list[object]) -> float:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as program:
        peak = 0.0
        while program.poll() is None:
            with suppress(OSError, KeyError):
                peak = peak_megabytes(program)
            time.sleep(0.005)
    return peak


def compare_fits(folder: Path) -> None:
    warnings.simplefilter("ignore")
    heading("", "rows", "`gradviz fit`, s", "peak MB", "`gradviz.fit`, ms", "scikit-learn, ms", "ratio")
    for name, problem in PROBLEMS.items():
        steps = {"optimizer": "gd", "alpha": ALPHA, "steps": EPOCHS} if name == "network" else {}
        problem = problem._replace(options=problem.options | steps)
        for rows in problem.sizes:
            command, table = (
                [*GRADVIZ, "fit", problem.saved(rows, folder), *problem.words],
                problem.table(rows),
            )
            x, y = table[:, :-1], table[:, -1]
            jobs = (
                partial(seconds_for, *command),
                partial(gradviz.fit, x, y, **problem.options),
                peer_for(problem, x, y),
            )
            whole, ours, theirs = map(seconds_within_reason, jobs)
            times = f"{1000 * ours:,.0f}", f"{1000 * theirs:,.0f}", f"{ours / theirs:.2f}"
            row(name, f"{rows:,}", f"{whole:.2f}", f"{peak_megabytes_of(command):.0f}", *times)
