"""Times the nested comparison of one file on native LIBSVM, and prints the result as JSON."""

import argparse
import json
import os
import time
from pathlib import Path

import numpy as np
import tuned
import usual
from memory import peak_bytes
from protocol import FOLDS, folds, load


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--methods", default="svc,bs,bks")
    parser.add_argument("--search", type=json.loads, help="use GridSearchCV on this: see usual.py")
    parser.add_argument("--folds", type=int, default=FOLDS, help="run only the first outer folds")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    methods = args.methods.split(",")

    def compare(x: np.ndarray, y: np.ndarray, outer_folds: int) -> list:
        outer = folds(y, args.seed)[:outer_folds]
        if not args.search:
            return list(tuned.compare(x, y, outer, methods, args.seed, args.workers).values())
        return [
            usual.fold_score(x, y, split, method, args.search, args.seed, args.workers)
            for method in methods
            for split in outer
        ]

    # Start the processes, and load their modules, outside the timing.
    compare(np.random.default_rng(0).random((60, 3)), np.arange(60) < 20, 1)

    x, y = load(args.file)
    started = time.perf_counter()
    scores = compare(x, y, args.folds)
    seconds = time.perf_counter() - started
    print(json.dumps({"seconds": seconds, "gm": np.mean(scores), "peakBytes": peak_bytes()}))


if __name__ == "__main__":
    main()
