"""Scores what a user would train instead of an SVM on one file, and prints the result as JSON.

The file has a `class` column. Its `fold` column, if it has one, gives the outer folds.
"""

import argparse
import json
import os
import time
from collections.abc import Callable
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from memory import peak_bytes
from protocol import folds, geometric_mean
from scipy import special
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score

# Takes the training table, its labels and the test table. Gives held-out scores of the first, and scores of the last.
Learner = Callable[[pd.DataFrame, np.ndarray, pd.DataFrame], tuple[np.ndarray, np.ndarray]]


def encode(table: pd.DataFrame, training: pd.DataFrame) -> np.ndarray:
    """z-scores, and indicators of the commonest levels and of gaps."""
    features = []
    for name, column in table.items():
        seen = training[name].dropna()
        if isinstance(column.dtype, pd.CategoricalDtype):
            features += [column == level for level in seen.value_counts().index[:50]]
        elif set(seen.unique()) == {0, 1}:
            features.append(np.sqrt(2) * column.fillna(seen.mean()))
        elif seen.nunique() > 1:
            features.append(((column - seen.mean()) / seen.std(ddof=0)).fillna(0))
        if len(training) - len(seen) >= 5:
            features.append(np.sqrt(2) * column.isna())
    return np.array(features, float).T


def logistic(training: pd.DataFrame, y: np.ndarray, test: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    x = encode(training, training)

    def fit(c: float, rows: np.ndarray | slice) -> LogisticRegression:
        return LogisticRegression(C=c, max_iter=500).fit(x[rows], y[rows])

    held_out = {c: np.zeros(len(y)) for c in (0.003, 0.03, 0.3, 3)}
    for c, scores in held_out.items():
        for fitted, tested in folds(y, 1):
            scores[tested] = fit(c, fitted).decision_function(x[tested])
    best = max(held_out, key=lambda c: roc_auc_score(y, held_out[c]))
    return held_out[best], fit(best, slice(None)).decision_function(encode(test, training))


def boosted_trees(training: pd.DataFrame, y: np.ndarray, test: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """The inner folds choose the number of trees, and their models are averaged."""
    large = len(y) > 3000
    settings = {
        "objective": "binary",
        "learning_rate": 0.06,
        "num_leaves": 31 if large else 8,
        "max_bin": 255 if large else 63,
        "feature_fraction": 0.5,
        "bagging_fraction": 0.8,
        "bagging_freq": 1,
        "min_data_in_leaf": 10,
        "lambda_l2": 2,
        "verbose": -1,
    }
    inner, stop = folds(y, 1), lightgbm.early_stopping(30, verbose=False)
    rows = lightgbm.Dataset(training, y)
    models = lightgbm.cv(settings, rows, 1000, folds=inner, return_cvbooster=True, callbacks=[stop])[
        "cvbooster"
    ]
    chosen = {"raw_score": True, "num_iteration": models.best_iteration}
    held_out = np.zeros(len(y))
    for model, (_, tested) in zip(models.boosters, inner, strict=True):
        held_out[tested] = model.predict(training.iloc[tested], **chosen)
    return held_out, np.mean(models.predict(test, **chosen), axis=0)


def best_threshold(scores: np.ndarray, y: np.ndarray) -> float:
    """By the GM with each step smoothed to a logistic."""
    width = 0.3 * scores.std() + 1e-12
    rare, common = scores[y], scores[~y]
    return max(
        np.quantile(scores, np.linspace(0.01, 0.995, 150)),
        key=lambda cut: (
            special.expit((rare - cut) / width).mean() * special.expit((cut - common) / width).mean()
        ),
    )


def fold_metrics(learner: Learner, table: pd.DataFrame, y: np.ndarray, tested: np.ndarray) -> list[float]:
    held_out, scores = learner(table[~tested], y[~tested], table[tested])
    truth, called = y[tested], scores > best_threshold(held_out, y[~tested])
    return [
        roc_auc_score(truth, scores),
        average_precision_score(truth, scores),
        geometric_mean(truth, called),
    ]


def main() -> None:
    learners = {"logistic": logistic, "lightgbm": boosted_trees}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("method", choices=learners)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()

    table = pd.read_csv(args.file, keep_default_na=False, na_values=[""])
    labels = table.pop("class")
    y = (labels == labels.value_counts().idxmin()).to_numpy()
    if "fold" in table:
        given = table.pop("fold").to_numpy()
        outer = [given == fold for fold in np.unique(given)]
    else:
        outer = [np.isin(np.arange(len(y)), tested) for _, tested in folds(y, 0)]
    table = table.astype(dict.fromkeys(table.select_dtypes(exclude="number"), "category"))
    # LightGBM refuses some characters in a name.
    table.columns = [f"x{index}" for index in range(table.shape[1])]

    learner = learners[args.method]
    with Parallel(args.workers) as parallel:
        # Start the processes, and load their modules, outside the timing.
        few = np.arange(100)
        small = (learner, pd.DataFrame({"x": np.sin(few)}), few % 3 == 0, few < 20)
        parallel(delayed(fold_metrics)(*small) for _ in range(2 * args.workers))
        started = time.perf_counter()
        results = parallel(delayed(fold_metrics)(learner, table, y, tested) for tested in outer)
        seconds = time.perf_counter() - started
        means = dict(zip(("auc", "ap", "gm"), np.mean(results, axis=0), strict=True))
        print(json.dumps({"seconds": seconds, **means, "peakBytes": peak_bytes()}))


if __name__ == "__main__":
    main()
