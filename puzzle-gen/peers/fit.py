"""Fits a grade to people. Each line of input is how hard a puzzle was, and then its measures.

Prints the least-squares weights of the measures against the rank of hardness, relative to the first,
and Spearman's correlation with and without ten-fold cross-validation.
"""

import random
import statistics
import sys

FOLDS, SHUFFLES = 10, 20

Vector = list[float]


def ranks(values: Vector) -> Vector:
    return [sum((value > other) - (value < other) for other in values) for value in values]


def dot(one: Vector, other: Vector) -> float:
    return sum(a * b for a, b in zip(one, other))


def fit(rows: list[Vector], targets: Vector) -> Vector:
    """The weights, by Gaussian elimination on the normal equations."""
    columns = [list(column) for column in zip(*rows)]
    system = [[dot(one, other) for other in [*columns, targets]] for one in columns]
    for at in range(len(system)):
        pivot = [entry / system[at][at] for entry in system[at]]
        system = [[a - row[at] * b for a, b in zip(row, pivot)] for row in system]
        system[at] = pivot
    return [row[-1] for row in system]


def held_out(rows: list[Vector], targets: Vector, seed: int) -> Vector:
    """Each row's score, by weights that were fitted without its fold."""
    order = random.Random(seed).sample(range(len(rows)), len(rows))
    scores: dict[int, float] = {}
    for fold in range(FOLDS):
        known = [at for at in order if at not in order[fold::FOLDS]]
        weights = fit([rows[at] for at in known], [targets[at] for at in known])
        scores |= {at: dot(weights, rows[at]) for at in order[fold::FOLDS]}
    return [scores[at] for at in range(len(rows))]


def main() -> None:
    table = [[float(field) for field in line.split(",")] for line in sys.stdin]
    targets, rows = ranks([row[0] for row in table]), [[*row[1:], 1.0] for row in table]

    def spearman(scores: Vector) -> float:
        return statistics.correlation(ranks(scores), targets)

    weights = fit(rows, targets)
    print("weights:", *(f"{weight / weights[0]:.3f}" for weight in weights[:-1]))
    print(f"fitted to all {len(rows)}: {spearman([dot(weights, row) for row in rows]):.3f}")
    validated = statistics.mean(spearman(held_out(rows, targets, it)) for it in range(SHUFFLES))
    print(f"cross-validated: {validated:.3f}")


if __name__ == "__main__":
    main()
