"""Borderline-SMOTE and Borderline Kernel SMOTE in NumPy."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import eigh
from scipy.sparse.linalg import ArpackError, eigsh

DIMENSIONS, K_NEIGHBOURS, M_NEIGHBOURS = 10, 5, 10


def squared_distances(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.maximum((a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T, 0)


def borderline_smote(points: np.ndarray, y: np.ndarray, seed: int) -> np.ndarray:
    """The synthetic rows that balance the classes."""
    rng, minority = np.random.default_rng(seed), np.flatnonzero(y)
    distances = squared_distances(points[minority], points)
    distances[np.arange(len(minority)), minority] = np.inf
    others = (~y[np.argpartition(distances, M_NEIGHBOURS - 1, axis=1)[:, :M_NEIGHBOURS]]).sum(1)
    seeds = np.flatnonzero((2 * others >= M_NEIGHBOURS) & (others < M_NEIGHBOURS))
    if len(seeds) == 0:
        seeds = np.arange(len(minority))
    k, count = min(K_NEIGHBOURS, len(minority) - 1), len(y) - 2 * len(minority)
    neighbours = np.argpartition(distances[:, minority], k - 1, axis=1)[:, :k]
    chosen = rng.choice(seeds, count)
    start, end = points[minority[chosen]], points[minority[neighbours[chosen, rng.integers(k, size=count)]]]
    return start + rng.random((count, 1)) * (end - start)


def empirical_map(gram: np.ndarray) -> np.ndarray:
    """The matrix W for which a row's image is its kernel row times W."""
    try:
        start = np.random.default_rng(0).random(len(gram))
        values, vectors = eigsh(gram, DIMENSIONS, which="LA", v0=start, tol=1e-6, ncv=40, maxiter=10)
    except ArpackError:
        values, vectors = eigh(gram, driver="evd")
        values, vectors = values[-DIMENSIONS:], vectors[:, -DIMENSIONS:]
    keep = values > 1e-10 * values.max()
    return vectors[:, keep] / np.sqrt(values[keep])


def with_synthetic(y: np.ndarray, count: int) -> np.ndarray:
    return np.r_[y, np.ones(count, bool)]


def bks_problem(
    gram: np.ndarray, y: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """K*, its labels, and the function that extends test kernel rows to match."""
    mapping = empirical_map(gram)
    images = gram @ mapping
    synthetic = borderline_smote(images, y, seed)
    cross = images @ synthetic.T
    full = np.block([[gram, cross], [cross.T, synthetic @ synthetic.T]])
    return full, with_synthetic(y, len(synthetic)), lambda rows: np.c_[rows, rows @ mapping @ synthetic.T]
