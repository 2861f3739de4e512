"""What every peer shares with the product: the data, the folds, the grid and the metrics."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold

GRID = [10.0**exponent for exponent in range(-3, 4)]
FOLDS = 5
MAX_ITERATIONS = 1_000_000  # Without a cap LIBSVM never returns from some BKS fits.

Split = tuple[np.ndarray, np.ndarray]


def load(path: Path) -> tuple[np.ndarray, np.ndarray]:
    """Features and labels. The class is the last column; of two classes, the rarer is True."""
    table = pd.read_csv(path)
    labels = table.pop(table.columns[-1])
    y = labels == labels.value_counts().idxmin() if labels.nunique() == 2 else pd.factorize(labels)[0]
    return pd.get_dummies(table).to_numpy(float), np.asarray(y)


def folds(y: np.ndarray, seed: int) -> list[Split]:
    return list(StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(y, y))


def geometric_mean(truth: np.ndarray, predicted: np.ndarray) -> float:
    recalls = [(predicted[truth == label] == label).mean() for label in np.unique(truth)]
    return np.prod(recalls) ** (1 / len(recalls))
