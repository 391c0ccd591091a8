#!/usr/bin/env python3
"""Checks that report.sql on DuckDB gives the rows of `puzzlewright report`.

Needs `pip install duckdb`. Without logs, it checks a simulated one that has torn and odd lines.
"""

import argparse
import json
import math
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb

ODD_LINES = [
    '{"v":1,"at":3,"event":"solve","puzzle":1,"template":"torn","gen',
    '{"v":2,"at":0,"event":"puzzle-start","puzzle":1,"template":"newer","genre":"logic","tier":1}',
    '{"v":1,"at":0,"event":"puzzle-start","puzzle":1,"template":"import","genre":"logic","tier":null}',
    '{"v":1,"at":0,"event":"rating","puzzle":1,"template":"rated","genre":"word","tier":2.0,"stars":4}',
    '{"v":1,"at":0,"event":"dropped","count":2}',
    "",
]


def puzzle_lines(rng: random.Random, puzzle: int) -> Iterator[str]:
    """The events of one simulated puzzle. Later templates and higher tiers go worse."""
    template, tier = rng.randrange(38), rng.randint(1, 10)
    strain = tier / 10 * (0.3 + template / 55)
    subject = f'"puzzle":{puzzle},"template":"template-{template:02}","genre":"logic","tier":{tier}'

    def line(event: str, fields: str = "") -> str:
        return f'{{"v":1,"at":{puzzle * 1.5},"event":"{event}",{subject}{fields}}}'

    yield line("puzzle-start")
    hints, wrong = (int(rng.random() < strain * odds) for odds in (0.6, 0.8))
    if hints:
        yield line("hint", ',"rung":1')
    if wrong:
        yield line("attempt", ',"correct":false')
    ending = rng.choice(["fail", "skip", ""]) if rng.random() < strain * 0.9 else "solve"
    seconds = rng.lognormvariate(3 + tier / 3, 0.6) if rng.random() < 0.99 else rng.choice([0, 1e9])
    if ending:
        counts = f'"moves":{rng.randrange(20)},"wrong":{wrong},"hints":{hints}'
        yield line(ending, f',"seconds":{seconds:.4f},{counts}')
    if rng.random() < 0.2:
        yield line("rating", f',"stars":{max(1, round(5 - 5 * strain * rng.random()))}')


def simulate(path: Path, events: int) -> None:
    """Writes a log of at least `events` events."""
    rng, written = random.Random(0), 0
    with path.open("w", encoding="utf-8") as log:
        log.writelines(f"{line}\n" for line in ODD_LINES)
        while written < events:
            lines = list(puzzle_lines(rng, written))
            log.writelines(f"{line}\n" for line in lines)
            written += len(lines)


def rows_from_duckdb(logs: list[str]) -> list[dict[str, Any]]:
    """The rows that report.sql gives."""
    database = duckdb.connect()
    database.execute("SET VARIABLE events = ?", [logs])
    result = database.sql(Path(__file__).with_name("report.sql").read_text(encoding="utf-8"))
    return [dict(zip(result.columns, row, strict=True)) for row in result.fetchall()]


def rows_from_report(binary: str, logs: list[str]) -> list[dict[str, Any]]:
    """The rows that `report` gives."""
    output = subprocess.check_output([binary, "report", "--format", "json", *logs])
    return [json.loads(line) for line in output.splitlines()]


def agree(one: object, other: object) -> bool:
    """Equal, but for the last digits of a division."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12)
    return one == other


def main() -> int:
    """Exits 1 if the two differ anywhere."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="*", help="files of events")
    parser.add_argument("--binary", default="target/release/puzzlewright")
    parser.add_argument("--events", type=int, default=200_000, help="how many to simulate")
    parser.add_argument("--keep", type=Path, help="where to leave the simulated log")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        simulated = args.keep or Path(scratch, "events.jsonl")
        if not args.logs:
            simulate(simulated, args.events)
        logs = args.logs or [str(simulated)]
        ours, theirs = rows_from_report(args.binary, logs), rows_from_duckdb(logs)

    faults = [
        f"{row['template']}, tier {row['tier']}: {key} is {row.get(key)}, not {other.get(key)}"
        for row, other in zip(ours, theirs, strict=False)
        for key in row | other
        if not agree(row.get(key), other.get(key))
    ]
    if not ours or len(ours) != len(theirs):
        faults.append(f"report has {len(ours)} rows, and DuckDB {len(theirs)}")
    print("\n".join(faults) or f"report and DuckDB agree on all {len(ours)} rows")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
