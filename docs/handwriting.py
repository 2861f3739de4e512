"""Turns the pen strokes of UJIpenchars into a table of its 52 letters, one row a drawing.

python docs/handwriting.py FOLDER

Writes letters.csv, and stages.json for --hierarchy, in the current folder.
"""

import csv
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

POINTS = 16
TINY = 1e-9
# The height of the line that the letters stand on, in the tablet's units: about where most of them end.
BASELINE = -1270
STEEPEST_SLANT = np.radians(50)
# The first stage picks the case, the second a cluster of like shapes, and the third the letter.
CLUSTERS = ["acdegoq bfhklt mnruvw ijpy sxz", "CGOQ BDPR EFIJLT AHKMNX UVWY SZ"]

Points = NDArray[np.complex128]  # x + iy, with y upwards.


def read_letters(path: Path) -> Iterator[tuple[str, list[Points]]]:
    """Each letter in one writer's file, with its strokes."""
    for segment in path.read_text().split(".SEGMENT")[1:]:
        character = segment.split('"')[1]
        strokes = re.findall(r"\.PEN_DOWN(.*?)\.PEN_UP", segment, re.DOTALL)
        if character.isalpha():
            yield character, [np.array(s.split(), float).reshape(-1, 2) @ [1, -1j] for s in strokes]


def slant(strokes: list[Points]) -> float:
    """The mean angle to the vertical of the steps that are near it, weighted by their length."""
    steps = np.concatenate([np.diff(stroke) for stroke in strokes])
    angles = np.angle(np.where(steps.imag < 0, -steps, steps) / 1j)
    weights = abs(steps) * (abs(angles) <= STEEPEST_SLANT)
    return np.average(angles, weights=weights) if weights.any() else 0.0


def resample(path: Points) -> Points:
    travelled = np.r_[0, abs(np.diff(path)).cumsum()]
    return np.interp(np.linspace(0, travelled[-1], POINTS), travelled, path)


def features(strokes: list[Points]) -> dict[str, float]:
    drawn = np.concatenate(strokes)
    upright = resample(drawn * np.exp(-1j * slant(strokes)))
    points = (upright - upright.mean()) / max(np.ptp(upright.real), np.ptp(upright.imag))
    steps = np.diff(points)
    directions = np.exp(1j * np.angle(steps))
    turn = np.mean(directions[1:] / directions[:-1])
    slope = np.exp(1j * np.angle(points[-1] - points[0]))
    # The box round each point and its two neighbours.
    triples = np.lib.stride_tricks.sliding_window_view(points, 3)
    across, up = np.ptp(triples.real, axis=1) + TINY, np.ptp(triples.imag, axis=1) + TINY
    above = resample(drawn).imag - BASELINE
    return {
        **{f"x{i}": point.real for i, point in enumerate(points)},
        **{f"y{i}": point.imag for i, point in enumerate(points)},
        **{f"direction_cos{i}": direction.real for i, direction in enumerate(directions)},
        **{f"direction_sin{i}": direction.imag for i, direction in enumerate(directions)},
        "curvature_cos": turn.real,
        "curvature_sin": turn.imag,
        "aspect": np.mean((up - across) / (up + across)),
        "curliness": np.mean((abs(steps[1:]) + abs(steps[:-1])) / np.maximum(across, up)) - 2,
        "slope_cos": slope.real,
        "slope_sin": slope.imag,
        "linearity": abs(((points - points[0]) / slope).imag).mean(),
        "variance_x": points.real.var(),
        "variance_y": points.imag.var(),
        "variance_ratio": points.real.var() / (points.imag.var() + TINY),
        "length": abs(steps).sum(),
        "radius": abs(points).mean(),
        "strokes": len(strokes),
        # Normalising hides what tells c from C and p from P, so these are taken as drawn.
        "width": np.ptp(drawn.real),
        "height": np.ptp(drawn.imag),
        "top": drawn.imag.max(),
        "bottom": drawn.imag.min(),
        "ascenders": above.clip(min=0).mean(),
        "descenders": (-above).clip(min=0).mean(),
    }


def label(letter: str) -> str:
    """Spells the case out, since labels that differ only in case are read as one class."""
    return f"{'upper' if letter.isupper() else 'lower'}-{letter.lower()}"


def rows(folder: Path) -> Iterator[dict[str, str]]:
    for path in sorted(folder.glob("UJIpenchars-w*")):
        for letter, strokes in read_letters(path):
            numbers = {name: f"{value:.4f}" for name, value in features(strokes).items()}
            yield {"writer": path.name.removeprefix("UJIpenchars-"), "letter": label(letter), **numbers}


if __name__ == "__main__":
    table = list(rows(Path(sys.argv[1]))) if len(sys.argv) == 2 else []
    if not table:
        sys.exit("Name the folder that holds the files UJIpenchars-w01 to UJIpenchars-w11.")
    with open("letters.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, table[0])
        writer.writeheader()
        writer.writerows(table)
    stages = [[list(map(label, cluster)) for cluster in case.split()] for case in CLUSTERS]
    Path("stages.json").write_text(json.dumps(stages))
