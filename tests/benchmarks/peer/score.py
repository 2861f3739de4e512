"""Times scikit-learn's `predict` with the support vectors of a saved Gaussian model of numeric columns."""

import base64
import json
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from memory import peak_bytes
from sklearn.svm import SVC


def as_svc(stage: dict) -> SVC:
    """A fitted SVC whose decision function is the stage's."""
    (machine,) = stage["machines"]
    (term,) = machine["terms"]
    width = len(stage["encoding"]["columns"])
    vectors = np.frombuffer(base64.b64decode(stage["vectors"]), "<f4").reshape(-1, width)[term["vectors"]]
    svc = SVC(gamma=term["kernel"]["gamma"]).fit(np.eye(2, width), [0, 1])
    svc.support_vectors_ = vectors.astype(float)
    svc.support_ = np.arange(len(vectors), dtype=np.int32)
    svc._n_support = np.array([len(vectors), 0], dtype=np.int32)
    # LIBSVM's decision values are positive for the first class.
    svc._dual_coef_, svc._intercept_ = -np.array([term["coefficients"]]), -np.array([machine["bias"]])
    return svc


def main(model_file: str, rows_file: str) -> None:
    model = json.loads(Path(model_file).read_text())
    (stage,) = model["classifier"]
    encoding, svc = stage["encoding"], as_svc(stage)
    x = pd.read_csv(rows_file)[
        [model["columns"][column]["name"] for column in encoding["columns"]]
    ].to_numpy()
    started = time.perf_counter()
    predicted = svc.predict((x - encoding["offset"]) * encoding["scale"])
    seconds = time.perf_counter() - started
    print(json.dumps({"seconds": seconds, "positives": int(predicted.sum()), "peakBytes": peak_bytes()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
