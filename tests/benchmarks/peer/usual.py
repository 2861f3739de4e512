"""The nested comparison as people write it: GridSearchCV over an imbalanced-learn pipeline."""

from typing import Self

import numpy as np
from bks import bks_problem, squared_distances
from imblearn.over_sampling import SMOTE, BorderlineSMOTE
from imblearn.pipeline import Pipeline
from imblearn.under_sampling import RandomUnderSampler
from protocol import MAX_ITERATIONS, Split, folds, geometric_mean
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.metrics import make_scorer
from sklearn.model_selection import GridSearchCV, TunedThresholdClassifierCV
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, OneClassSVM

SAMPLERS = {"smote": SMOTE, "bs": BorderlineSMOTE, "undersample": RandomUnderSampler}
KERNELS = {"gaussian": "rbf", "polynomial": "poly", "linear": "linear", "sigmoid": "sigmoid"}


class BksSvc(ClassifierMixin, BaseEstimator):
    def __init__(self, C: float = 1.0, gamma: float = 1.0, seed: int = 0) -> None:
        self.C, self.gamma, self.seed = C, gamma, seed

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self.x_, self.classes_ = x, np.unique(y)
        gram, z, self.extend_ = bks_problem(np.exp(-self.gamma * squared_distances(x, x)), y, self.seed)
        self.svc_ = SVC(kernel="precomputed", C=self.C, max_iter=MAX_ITERATIONS).fit(gram, z)
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.svc_.predict(self.extend_(np.exp(-self.gamma * squared_distances(x, self.x_))))


class MinorityOneClass(ClassifierMixin, BaseEstimator):
    def __init__(self, nu: float = 0.5, gamma: float = 1.0) -> None:
        self.nu, self.gamma = nu, gamma

    def fit(self, x: np.ndarray, y: np.ndarray) -> Self:
        self.classes_ = np.unique(y)
        self.svm_ = OneClassSVM(nu=self.nu, gamma=self.gamma, max_iter=MAX_ITERATIONS).fit(x[y])
        return self

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.svm_.predict(x) > 0


def classifier(method: str, kernel: str, seed: int) -> BaseEstimator:
    if method == "bks":
        return BksSvc(seed=seed)
    if method == "oneclass":
        return MinorityOneClass()
    weights = "balanced" if method == "weighted" else None
    return SVC(kernel=KERNELS[kernel], class_weight=weights, max_iter=MAX_ITERATIONS)


def fold_score(
    x: np.ndarray, y: np.ndarray, split: Split, method: str, search: dict, seed: int, workers: int
) -> float:
    """The GM on one outer fold. `search` holds the kernel's name, the multi-class scheme and the grid."""
    train, test = split
    svm, prefix = classifier(method, search["kernel"], seed), "svm__"
    if search["multiclass"] == "ova":
        svm, prefix = OneVsRestClassifier(svm), "svm__estimator__"
    sampler = [("sample", SAMPLERS[method](random_state=seed))] if method in SAMPLERS else []
    pipeline = Pipeline([("scale", StandardScaler()), *sampler, ("svm", svm)])
    grid = {prefix + name: values for name, values in search["grid"].items() if values}
    inner = {"scoring": make_scorer(geometric_mean), "cv": folds(y[train], seed), "n_jobs": workers}
    model = GridSearchCV(pipeline, grid, **inner).fit(x[train], y[train])
    if method == "threshold":
        model = TunedThresholdClassifierCV(model.best_estimator_, **inner).fit(x[train], y[train])
    return geometric_mean(y[test], model.predict(x[test]))
