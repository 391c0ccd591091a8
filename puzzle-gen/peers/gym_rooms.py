"""gym-sokoban as a contestant: a seed a line in; CPU seconds and then a room a line out."""

import random
import sys
import time

import numpy as np
from gym_sokoban.envs.room_utils import generate_room

WALL, GOAL, BOX, KEEPER = 0, 2, 4, 5


def square(ground: int, held: int) -> str:
    """One square in XSB."""
    if ground == WALL:
        return "#"
    return {BOX: "$*", KEEPER: "@+"}.get(held, "-.")[int(ground == GOAL)]


def make(seed: int) -> str:
    """A room with the settings and the retries of the package's own `SokobanEnv`."""
    random.seed(seed)
    np.random.seed(seed)
    while True:
        try:
            ground, held, _ = generate_room(dim=(10, 10), num_steps=34, num_boxes=4)
        except (RuntimeError, RuntimeWarning):
            continue
        return "|".join("".join(map(square, *rows)) for rows in zip(ground, held))


def main() -> None:
    started = time.process_time()
    rooms = [make(int(seed)) for seed in sys.stdin]
    print(time.process_time() - started, *rooms, sep="\n")


if __name__ == "__main__":
    main()
