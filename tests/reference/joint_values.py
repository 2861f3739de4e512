"""Weston and Watkins's multi-class SVM, from SciPy's general solver on the primal problem."""

import numpy as np
from machine_values import GAMMA, KERNELS, Sample
from numpy.typing import NDArray
from scipy.optimize import minimize
from statistics_values import Values

ROWS = 24
COSTS = (1e-3, 0.1, 3, 100)


def solve(gram: NDArray, labels: NDArray, costs: NDArray) -> tuple[float, NDArray]:
    """The least objective, and each class's function at each row, without its bias."""
    rows, classes = len(labels), labels.max() + 1
    features, identity = np.c_[np.linalg.cholesky(gram), np.ones(rows)], np.eye(classes)
    pairs = [(row, rival) for row in range(rows) for rival in range(classes) if rival != labels[row]]
    # The unknowns are each class's weights and bias, then a slack for each pair.
    leads = np.array(
        [np.kron(identity[labels[row]] - identity[rival], features[row]) for row, rival in pairs]
    )
    margins = np.c_[leads, np.eye(len(pairs))]
    penalised = np.r_[np.tile(np.r_[np.ones(rows), 0], classes), np.zeros(len(pairs))]
    prices = np.r_[np.zeros(leads.shape[1]), [costs[row] for row, _ in pairs]]
    scale = costs.min()
    found = minimize(
        lambda z: (penalised @ z**2 / 2 + prices @ z) / scale,
        np.sign(prices),
        jac=lambda z: (penalised * z + prices) / scale,
        bounds=[(0 if price else None, None) for price in prices],
        constraints={"type": "ineq", "fun": lambda z: margins @ z - 1, "jac": lambda _: margins},
        method="SLSQP",
        options={"ftol": 1e-11, "maxiter": 5000},
    )
    if not found.success:
        raise RuntimeError(found.message)
    weights = found.x[: leads.shape[1]].reshape(classes, -1)[:, :-1]
    return found.fun * scale, features[:, :-1] @ weights.T


def joint_values() -> Values:
    sample = Sample([0.35, 0.25, 0.2, 0.2])
    points, labels = sample.x[:ROWS], sample.y[:ROWS]
    sizes = np.bincount(labels)
    yield "points", points
    yield "labels", labels
    yield "costs", COSTS
    gram = KERNELS["gaussian"](points, points)
    yield "gamma", GAMMA
    for name, weights in {"plain": np.ones(len(sizes)), "weighted": sizes.max() / sizes}.items():
        solutions = [solve(gram, labels, cost * weights[labels]) for cost in COSTS]
        yield f"{name}.weights", weights
        yield f"{name}.objectives", [objective for objective, _ in solutions]
        yield f"{name}.functions", np.round([functions.ravel() for _, functions in solutions], 6)
