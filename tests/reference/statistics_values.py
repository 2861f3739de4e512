"""Significance tests, curves, calibration and metrics, from SciPy and scikit-learn."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from imblearn.metrics import geometric_mean_score, specificity_score
from numpy.typing import ArrayLike, NDArray
from scipy import special, stats
from sklearn import metrics
from sklearn.calibration import _sigmoid_calibration

Values = Iterator[tuple[str, ArrayLike]]


def distributions() -> Values:
    counts = [2, 3, 4, 10, 13, 91, 500]
    yield "range", [[k, stats.studentized_range.isf(0.05, k, np.inf)] for k in counts]
    yield (
        "t",
        [[t, df, stats.t.sf(t, df), stats.t.isf(0.025, df)] for t in (-1.5, 0.3, 9) for df in (1, 4, 99)],
    )
    freedoms = [(1, 1), (2, 18), (12, 180), (90, 9000)]
    yield "f", [[f, *df, stats.f.sf(f, *df), stats.f.isf(0.05, *df)] for f in (0.4, 2.5) for df in freedoms]


def friedman(rng: np.random.Generator) -> Values:
    scores = (rng.normal(size=(12, 6)) + np.linspace(0, 2, 6)).round(5)
    yield "friedman.scores", scores
    yield "friedman.mean_ranks", stats.rankdata(-scores, axis=1).mean(0)
    yield "friedman.chi2", stats.friedmanchisquare(*scores.T).statistic


def holm(p: NDArray) -> NDArray:
    order = np.argsort(p)
    stepped = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(stepped, 1)[np.argsort(order)]


def fold_tests(rng: np.random.Generator) -> Values:
    scores = (0.04 * rng.normal(size=(10, 4)) + [0.5, 0.58, 0.6, 0.7]).round(4)
    yield "folds.scores", scores
    inflation = np.sqrt(1 + len(scores) / 4)  # Five folds: a test part is a quarter of a training part.
    student = stats.t(len(scores) - 1)

    def corrected(differences: NDArray) -> tuple[NDArray, NDArray, NDArray]:
        t = stats.ttest_1samp(differences, 0).statistic / inflation
        return differences.mean(0), student.isf(0.025) * stats.sem(differences) * inflation, t

    mean, margin, t = corrected(np.transpose([a - b for a, b in combinations(scores.T, 2)]))
    p = 2 * student.sf(abs(t))
    yield "folds.pairs", np.c_[mean, mean - margin, mean + margin, t, p, holm(p)]
    lead, margin, t = corrected(scores - 0.5)
    yield "folds.chance", np.c_[0.5 + lead - margin, 0.5 + lead + margin, holm(student.sf(t))]


def two_classes(rng: np.random.Generator) -> Values:
    positive = rng.random(80) < 0.25
    scores = (rng.normal(size=80) + 1.5 * positive - 1).round(1)  # Rounded, so that many tie.
    weights = np.where(positive, 1, 7.5)
    yield "binary.scores", scores
    yield "binary.positive", positive
    yield "binary.weights", weights
    yield "binary.roc", metrics.roc_curve(positive, scores, drop_intermediate=False)[:2]
    precision, recall, _ = metrics.precision_recall_curve(positive, scores)
    yield "binary.precision_recall", [recall[-2::-1], precision[-2::-1]]
    yield "binary.platt", np.negative(_sigmoid_calibration(scores, positive))
    yield "binary.weighted_platt", np.negative(_sigmoid_calibration(scores, positive, weights))
    yield "binary.metrics", all_metrics(positive, scores > 0, positive, scores, "binary")


def several_classes(rng: np.random.Generator) -> Values:
    truth = rng.choice(4, 70, p=[0.45, 0.3, 0.15, 0.1])
    indicators = np.eye(4)[truth]
    scores = special.softmax(rng.normal(size=(70, 4)) + 1.5 * indicators, axis=1).round(2)
    predicted = scores.argmax(1)
    yield "several.truth", truth
    yield "several.predicted", predicted
    yield "several.scores", scores
    yield "several.confusion", metrics.confusion_matrix(truth, predicted)
    yield "several.metrics", all_metrics(truth, predicted, indicators, scores, "macro")


def all_metrics(
    truth: NDArray, predicted: NDArray, indicators: NDArray, scores: NDArray, average: str
) -> list:
    return [
        metrics.accuracy_score(truth, predicted),
        geometric_mean_score(truth, predicted),
        metrics.recall_score(truth, predicted, average=None).min(),
        metrics.recall_score(truth, predicted, average=average),
        specificity_score(truth, predicted, average=average),
        metrics.precision_score(truth, predicted, average=average),
        metrics.f1_score(truth, predicted, average=average),
        metrics.matthews_corrcoef(truth, predicted),
        metrics.roc_auc_score(indicators, scores),
        metrics.average_precision_score(indicators, scores),
    ]


def statistics_values() -> Values:
    yield from distributions()
    for topic in (friedman, fold_tests, two_classes, several_classes):
        yield from topic(np.random.default_rng(0))
