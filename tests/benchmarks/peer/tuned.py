"""The nested comparison as fast as Python allows.

One Gram matrix for each split and width, LIBSVM called without scikit-learn's checks, ARPACK for the
eigenvectors, and one process a core. It knows svc, weighted, bs and bks, on two classes.
"""

import numpy as np
from bks import bks_problem, borderline_smote, squared_distances, with_synthetic
from joblib import Parallel, delayed
from protocol import FOLDS, GRID, MAX_ITERATIONS, Split, folds, geometric_mean
from sklearn.preprocessing import StandardScaler
from sklearn.svm import _libsvm


def grid_scores(
    x: np.ndarray,
    y: np.ndarray,
    split: Split,
    methods: list[str],
    gammas: list[float],
    costs: list[float],
    seed: int,
) -> dict[str, np.ndarray]:
    """For each method, the GMs of one split by cost and gamma."""
    train, test = split
    scaler = StandardScaler().fit(x[train])
    a, b, labels = scaler.transform(x[train]), scaler.transform(x[test]), y[train]
    within, across = squared_distances(a, a), squared_distances(b, a)
    if "bs" in methods:
        grown = np.vstack([a, borderline_smote(a, labels, seed)])
        grown_within, grown_across = squared_distances(grown, grown), squared_distances(b, grown)
    result = {method: np.zeros((len(costs), len(gammas))) for method in methods}
    _libsvm.set_verbosity_wrap(0)
    for g, gamma in enumerate(gammas):
        plain = (np.exp(-gamma * within), labels, np.exp(-gamma * across)) if methods != ["bs"] else None
        for method in methods:
            if method == "bs":
                gram, rows = np.exp(-gamma * grown_within), np.exp(-gamma * grown_across)
                z = with_synthetic(labels, len(grown) - len(a))
            else:
                gram, z, rows = plain
            if method == "bks":
                gram, z, extend = bks_problem(gram, z, seed)
                rows = extend(rows)
            weights = np.array([1.0, (~z).sum() / z.sum() if method == "weighted" else 1.0])
            for c, cost in enumerate(costs):
                support, _, _, coefficients, intercept, *_ = _libsvm.fit(
                    gram,
                    z.astype(float),
                    svm_type=0,
                    kernel="precomputed",
                    C=cost,
                    class_weight=weights,
                    cache_size=1000.0,
                    tol=1e-3,
                    max_iter=MAX_ITERATIONS,
                )
                predicted = rows[:, support] @ coefficients[0] + intercept[0] < 0
                result[method][c, g] = geometric_mean(y[test], predicted)
    return result


def compare(
    x: np.ndarray, y: np.ndarray, outer: list[Split], methods: list[str], seed: int, workers: int
) -> dict[str, list[float]]:
    """Each method's GM on each outer fold."""
    job = delayed(grid_scores)
    # Without the block, one call may remove the shared files that the next is writing.
    with Parallel(workers) as run:
        inner = run(
            job(x, y, (train[fit], train[check]), methods, GRID, GRID, seed)
            for train, _ in outer
            for fit, check in folds(y[train], seed)
        )
        result = {}
        for method in methods:
            mean_gm = np.array([split[method] for split in inner]).reshape(len(outer), FOLDS, -1).mean(1)
            best = [divmod(cell, len(GRID)) for cell in mean_gm.round(12).argmax(1)]
            final = run(
                job(x, y, split, [method], [GRID[g]], [GRID[c]], seed)
                for split, (c, g) in zip(outer, best, strict=True)
            )
            result[method] = [split[method][0, 0] for split in final]
        return result
