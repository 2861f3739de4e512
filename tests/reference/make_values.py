"""Writes the reference values that tests/core holds the C++ core to.

    python tests/reference/make_values.py

Needs NumPy, SciPy, scikit-learn and imbalanced-learn. All the data is synthetic and seeded.
A file in values/ is a list of matrices, each a line "name rows columns" and then its rows.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from joint_values import joint_values
from machine_values import machine_values
from numpy.typing import ArrayLike
from statistics_values import statistics_values


def write(topic: str, values: Iterable[tuple[str, ArrayLike]]) -> None:
    path = Path(__file__).parent / "values" / f"{topic}.txt"
    with path.open("w", newline="\n") as file:
        for name, value in values:
            matrix = np.atleast_2d(np.asarray(value, float))
            print(name, *matrix.shape, file=file)
            np.savetxt(file, matrix, fmt="%.10g")


if __name__ == "__main__":
    write("statistics", statistics_values())
    write("machines", machine_values())
    write("joint", joint_values())
