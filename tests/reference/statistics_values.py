"""Significance tests, curves, calibration and metrics, from SciPy and scikit-learn."""

from collections.abc import Iterator

import numpy as np
from imblearn.metrics import geometric_mean_score, specificity_score
from numpy.typing import ArrayLike, NDArray
from scipy import optimize, special, stats
from sklearn import metrics
from sklearn.calibration import _sigmoid_calibration
from sklearn.linear_model import LogisticRegression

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


def exact_friedman(rng: np.random.Generator) -> Values:
    """Every order of every block, with ties; and a table too large for that, sampled by SciPy."""

    def spread(*columns: NDArray, axis: int) -> NDArray:
        return sum(column.sum(axis) ** 2 for column in columns)

    for name, shape, resamples in (("small", (4, 4), np.inf), ("middling", (6, 8), 200_000)):
        scores = (rng.normal(size=shape) + np.linspace(0, 1.5, shape[1])).round(0)
        test = stats.permutation_test(
            stats.rankdata(scores, axis=1).T,
            spread,
            permutation_type="samples",
            alternative="greater",
            n_resamples=resamples,
            batch=10_000,
            rng=rng,
        )
        yield f"{name}.scores", scores
        yield f"{name}.p", test.pvalue


def against_control(rng: np.random.Generator) -> Values:
    """Whole scores have ties and zeros. SciPy changes its method at 13 such pairs, and at 50 others."""
    for index, (blocks, digits) in enumerate([(9, 0), (13, 0), (14, 0), (30, 6), (51, 6)]):
        scores = (2 * rng.normal(size=(blocks, 4)) + [1.5, 1, 0, 0.5]).round(digits)
        ranks = stats.rankdata(-scores, axis=1).mean(0)
        z = (ranks[1:] - ranks[0]) / np.sqrt(4 * 5 / (6 * blocks))
        p = 2 * stats.norm.sf(abs(z))
        signed = np.array([stats.wilcoxon(scores[:, 0], other) for other in scores.T[1:]])
        yield f"control{index}.scores", scores
        yield f"control{index}.tests", np.c_[z, p, holm(p), signed, holm(signed[:, 1])]
    p = [0.2, 0.01, 0.6, 0.04]
    yield "fisher", [*p, stats.combine_pvalues(p).pvalue]
    z = stats.norm.isf(0.01 / 2)
    yield "tukey", [0.01, 7, stats.studentized_range.sf(z * np.sqrt(2), 7, np.inf)]


def risk(rng: np.random.Generator) -> Values:
    log_odds = 1.5 * rng.normal(size=120) - 1.5
    positive = rng.random(120) < special.expit(0.7 * log_odds + 0.2)
    p = special.expit(log_odds).round(2).clip(0.01, 0.99)
    log_odds = special.logit(p)
    yield "risk.probabilities", p
    yield "risk.positive", positive
    line = LogisticRegression(C=np.inf, tol=1e-12).fit(log_odds[:, None], positive)
    intercept = optimize.brentq(lambda a: (positive - special.expit(log_odds + a)).sum(), -5, 5)
    yield "risk.calibration", [metrics.brier_score_loss(positive, p), line.coef_[0, 0], intercept]

    (tn, fp), (fn, tp) = metrics.confusion_matrix(positive, p > 0.3)
    counts = [(tp, tp + fn), (tn, tn + fp), (tp, tp + fp)]
    yield "risk.wilson", [stats.binomtest(k, n).proportion_ci(method="wilson") for k, n in counts]
    wins = (np.sign(p[positive][:, None] - p[~positive]) + 1) / 2
    auc = metrics.roc_auc_score(positive, p)
    error = np.hypot(stats.sem(wins.mean(0)), stats.sem(wins.mean(1)))
    margin = stats.norm.isf(0.025) * error / (auc * (1 - auc))
    yield "risk.delong", special.expit(special.logit(auc) + np.array([-margin, margin]))
    test = stats.mannwhitneyu(p[positive], p[~positive], alternative="greater", use_continuity=False)
    yield "risk.mann_whitney_z", stats.norm.isf(test.pvalue)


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
    for topic in (friedman, exact_friedman, against_control, risk, two_classes, several_classes):
        yield from topic(np.random.default_rng(0))
