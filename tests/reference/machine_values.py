"""Kernels, SVMs, the empirical kernel map and samplers, from LIBSVM, NumPy and imbalanced-learn."""

from collections.abc import Callable
from itertools import product

import numpy as np
from imblearn.over_sampling import SMOTE, BorderlineSMOTE
from imblearn.under_sampling import RandomUnderSampler
from numpy.typing import NDArray
from scipy.spatial.distance import cdist
from sklearn.metrics import pairwise
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC, OneClassSVM
from statistics_values import Values

GRID = 10.0 ** np.arange(-3, 4)
TRAINING_ROWS, TEST_ROWS = 60, 12
GAMMA, DEGREE, COEF0 = 0.1, 2, 1
TIGHT = 1e-8


def spline(a: NDArray, b: NDArray) -> NDArray:
    u, v = a[:, None], b[None]
    m = np.minimum(u, v)
    return (1 + u * v + u * v * m - (u + v) * m**2 / 2 + m**3 / 3).prod(2)


KERNELS: dict[str, Callable[[NDArray, NDArray], NDArray]] = {
    "linear": pairwise.linear_kernel,
    "polynomial": lambda a, b: pairwise.polynomial_kernel(a, b, DEGREE, GAMMA, COEF0),
    "sigmoid": lambda a, b: pairwise.sigmoid_kernel(a, b, GAMMA, -COEF0),
    "gaussian": lambda a, b: pairwise.rbf_kernel(a, b, GAMMA),
    # scikit-learn's Laplacian kernel takes the L1 distance, ours the Euclidean one.
    "laplacian": lambda a, b: np.exp(-GAMMA * cdist(a, b)),
    "anova": lambda a, b: np.exp(-GAMMA * (a[:, None] - b[None]) ** 2).sum(2) ** DEGREE,
    "spline": spline,
}


class Sample:
    """Overlapping classes of falling size, in columns of unlike units. The training rows come first."""

    def __init__(self, shares: list[float]) -> None:
        rng = np.random.default_rng(0)
        self.labels = rng.choice(len(shares), TRAINING_ROWS + TEST_ROWS, p=shares)
        cloud = rng.normal(size=(len(self.labels), 4)) + 1.4 * np.eye(4)[self.labels]
        self.raw = (cloud * [1, 10, 100, 0.5] + [0, 5, -300, 1000]).round(4)
        self.y = self.labels[:TRAINING_ROWS]
        self.imbalance = (self.y == 0).sum() / (self.y == 1).sum()
        self.x, self.test = self.scaled(StandardScaler())

    def scaled(self, scaler: StandardScaler | MinMaxScaler) -> list[NDArray]:
        return np.split(scaler.fit(self.raw[:TRAINING_ROWS]).transform(self.raw), [TRAINING_ROWS])


def kernels(sample: Sample) -> Values:
    for name, kernel in KERNELS.items():
        x, test = sample.scaled(MinMaxScaler(clip=True) if name == "spline" else StandardScaler())
        yield f"{name}.rows", x[:5]
        yield f"{name}.gram", kernel(x[:5], x[:5])
        yield f"{name}.scores", SVC(kernel=kernel, tol=TIGHT).fit(x, sample.y).decision_function(test)


def middle_bias(unbiased_scores: NDArray, y: NDArray, support: NDArray) -> float:
    """With no free multiplier, a range of biases is optimal. LIBSVM means to take its middle, but
    takes an end when rounding leaves one multiplier a hair inside its bound."""
    shortfall = 2 * y - 1 - unbiased_scores
    can_rise = np.isin(np.arange(len(y)), support) != y
    return (shortfall[can_rise].max() + shortfall[~can_rise].min()) / 2


def solver(sample: Sample) -> Values:
    """A row a fit: the minority's weight, gamma, C, the dual objective, and the test rows' scores."""
    fits = []
    for weight, gamma, c in product([1, sample.imbalance], GRID, GRID):
        # Both solvers keep kernel values as floats, so both are given the same rounded ones.
        gram = pairwise.rbf_kernel(sample.x, gamma=gamma).astype(np.float32).astype(float)
        svm = SVC(kernel="precomputed", C=c, class_weight={1: weight}, tol=TIGHT).fit(gram, sample.y)
        signed = svm.dual_coef_[0]
        objective = abs(signed).sum() - signed @ gram[np.ix_(svm.support_, svm.support_)] @ signed / 2
        scores = svm.decision_function(pairwise.rbf_kernel(sample.test, sample.x, gamma))
        if np.allclose(abs(signed), c * np.where(signed > 0, weight, 1), rtol=1e-9, atol=0):
            scores += middle_bias(gram[:, svm.support_] @ signed, sample.y, svm.support_) - svm.intercept_
        fits.append([weight, gamma, c, objective, *scores.round(5)])
    yield "grid", fits


def one_class(sample: Sample) -> Values:
    svm = OneClassSVM(nu=0.3, gamma=GAMMA, tol=TIGHT).fit(sample.x[sample.y == 1])
    yield "oneclass.scores", svm.decision_function(sample.test)


def empirical_map(sample: Sample) -> Values:
    """Inner products of images, which unlike the images do not depend on the eigenvectors' signs."""
    values, vectors = np.linalg.eigh(KERNELS["gaussian"](sample.x, sample.x))
    yield "map.eigenvalues", values[:-11:-1]
    images = KERNELS["gaussian"](sample.test, sample.x) @ vectors[:, -10:] / np.sqrt(values[-10:])
    yield "map.test_products", images @ images.T


def samplers(sample: Sample) -> Values:
    borderline = BorderlineSMOTE(random_state=0)
    borderline.fit_resample(sample.x, sample.y)
    yield "borderline.danger", borderline.in_danger_indices[1]
    for name, sampler in {"smote": SMOTE, "undersample": RandomUnderSampler}.items():
        made = [
            sampler(sampling_strategy=balance).fit_resample(sample.x, sample.y)[1] for balance in (1.0, 0.5)
        ]
        yield f"{name}.counts", [np.bincount(labels) for labels in made]
    # Enough synthetic rows that their moments stand for the distribution they are drawn from.
    for name, sampler in {"smote": SMOTE, "borderline": BorderlineSMOTE}.items():
        x, _ = sampler(sampling_strategy={1: 200_000}, random_state=0).fit_resample(sample.x, sample.y)
        yield f"{name}.moments", np.round([x[TRAINING_ROWS:].mean(0), x[TRAINING_ROWS:].std(0)], 4)


def machine_values() -> Values:
    two, four = Sample([0.72, 0.28]), Sample([0.35, 0.25, 0.2, 0.2])
    for name, sample in {"two": two, "four": four}.items():
        yield f"{name}.raw", sample.raw
        yield f"{name}.labels", sample.labels
    yield "two.scaled", np.r_[two.x, two.test]
    for topic in (kernels, solver, one_class, empirical_map, samplers):
        yield from topic(two)
    weighted = SVC(gamma=GAMMA, class_weight={1: two.imbalance}, tol=TIGHT).fit(two.x, two.y)
    yield "weighted.scores", weighted.decision_function(two.test)
    svm = SVC(C=10, gamma=GAMMA, tol=TIGHT, break_ties=True)
    yield "ovo.predicted", svm.fit(four.x, four.y).predict(four.test)
    yield "ovo.scores", svm.decision_function(four.test)
    yield "ova.scores", OneVsRestClassifier(svm).fit(four.x, four.y).decision_function(four.test)
