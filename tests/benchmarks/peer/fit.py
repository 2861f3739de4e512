"""Times one Gaussian SVM fit on one core, and prints the result as JSON."""

import argparse
import importlib
import json
import time
from pathlib import Path

from protocol import geometric_mean, load
from sklearn.preprocessing import StandardScaler


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("library", choices=["sklearn", "sklearnex"])
    parser.add_argument("c", type=float)
    parser.add_argument("gamma", type=float)
    parser.add_argument("test_every", type=int, help="hold out rows 0, N, 2N and so on")
    args = parser.parse_args()
    threads = {"n_jobs": 1} if args.library == "sklearnex" else {}
    module = importlib.import_module(f"{args.library}.svm")
    svc = module.SVC(C=args.c, gamma=args.gamma, cache_size=1000, **threads)

    x, y = load(args.file)
    held_out = [row % args.test_every == 0 for row in range(len(y))]
    kept = [not held for held in held_out]
    x, y = StandardScaler().fit(x[kept]).transform(x), y.astype(int)
    svc.fit(x[:4], [0, 1, 0, 1])  # Load the library's native parts outside the timing.
    started = time.perf_counter()
    svc.fit(x[kept], y[kept])
    seconds = time.perf_counter() - started
    print(json.dumps({"seconds": seconds, "gm": geometric_mean(y[held_out], svc.predict(x[held_out]))}))


if __name__ == "__main__":
    main()
