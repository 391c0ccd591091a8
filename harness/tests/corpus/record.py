"""Records what a release stores, so that every later one is tested against it.

Usage: record.py BINARY FOLDER. Run it once with each released binary, into a new folder here.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Reply = dict[str, Any]
THEMES = ["ruins", "tower", "pirate", "lab", "mansion"]


class Session:
    """A running `serve`, in the folder that is being filled."""

    def __init__(self, binary: Path, folder: Path, *flags: str) -> None:
        command = [str(binary), "serve", "--seed", "1", *flags]
        self.server = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.ask("assist", free_hints=True)

    def ask(self, verb: str, **fields: object) -> Reply:
        assert self.server.stdin and self.server.stdout
        print(json.dumps({"do": verb, **fields}), file=self.server.stdin, flush=True)
        reply: Reply = json.loads(self.server.stdout.readline())
        assert "error" not in reply, (verb, fields, reply)
        return reply

    def solution(self) -> list[str]:
        actions: list[str] = self.ask("hint", rung=4)["hint"]["actions"]
        return actions

    def play(self, actions: list[str]) -> None:
        for action in actions:
            self.ask("act", action=action)

    def close(self) -> None:
        self.server.communicate()


def stop_halfway(session: Session) -> Reply:
    """Plays into the latest puzzle, leaving a move to redo, and says how it goes on."""
    start, solution = session.ask("look"), session.solution()
    half = len(solution) // 2
    session.ask("wait", seconds=7)
    session.play(solution[: min(half + 1, len(solution) - 1)])
    session.ask("undo")
    rest = session.solution()
    session.ask("hint", rung=2)
    now = session.ask("look")
    kept = {key: now[key] for key in ["puzzle", "template", "counters", "elapsed_seconds"]}
    return {**kept, "code": start["code"], "solution": solution, "rest": rest}


def record_puzzles(binary: Path, folder: Path) -> list[Reply]:
    listing = subprocess.check_output([binary, "templates", "--format", "json"], text=True)
    templates = [json.loads(line)["id"] for line in listing.splitlines()]
    puzzles = []
    for tier in range(1, 11):
        session, path = Session(binary, folder), f"tier-{tier}.save"
        for template in templates:
            session.ask("start", template=template, tier=tier, seed=100 + tier)
            puzzles.append({"save": path, **stop_halfway(session)})
        session.ask("save", path=path)
        session.close()
    return puzzles


def record_dungeons(binary: Path, folder: Path) -> None:
    for seed, theme in enumerate(THEMES):
        session = Session(binary, folder)
        session.ask("dungeon", rooms=8 + 3 * seed, seed=seed, theme=theme)
        for room in range(2 + 2 * seed):
            session.play(session.solution()) if room != 3 else session.ask("skip")
            session.ask("enter")
        stop_halfway(session)
        session.ask("save", path=f"dungeon-{theme}.save")
        session.close()


def record_player(binary: Path, folder: Path) -> None:
    """A player who is dealt puzzles: their save, replay, events, and the profile that they end on."""
    session = Session(binary, folder, "--events", "events.jsonl", "--record", "session.replay")
    session.ask("choose", level="relaxed")
    session.ask("wallet", add=120)
    session.ask("run-start", preset="adaptive")
    for turn in range(12):
        session.ask("next")
        session.ask("wait", seconds=40)
        session.ask("skip") if turn % 4 == 3 else session.play(session.solution())
        session.ask("rate", stars=1 + turn % 5)
    session.ask("run-end")
    session.ask("dungeon", rooms=3, seed=1, theme="lab")
    session.play(session.solution())
    session.ask("lock")
    session.ask("save", path="player.save")
    (folder / "profile.json").write_text(json.dumps(session.ask("profile")["genres"]) + "\n")
    session.close()


def main(binary: Path, folder: Path) -> None:
    folder.mkdir()
    lines = [json.dumps(it, separators=(",", ":")) for it in record_puzzles(binary, folder)]
    (folder / "puzzles.jsonl").write_text("\n".join(lines) + "\n")
    record_dungeons(binary, folder)
    record_player(binary, folder)
    for lock in folder.glob("*.lock"):
        lock.unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
