"""Every command as a whole process, on a new log and on one of 100,000 events."""

import subprocess
import sys
from functools import partial
from itertools import count

import campaign

HUNT = "pack.hunt prey=salmon hunters=Earth dice=4"
AT_THE_TABLE = [f"do LOG {HUNT}", "state LOG", "due LOG", "why LOG 18"]
OTHERS = [
    "state LOG --at 18",
    "why LOG Ash.injury",
    "odds LOG forsaken.roll pool=30 rote=yes",
    "replay LOG",
    "replay LOG --from 18 --to 20",
    "verify LOG",
    "luck LOG",
    "whatif LOG 18 tactics=no",
    "undo NEW --reason timed",
    "fork LOG NEW",
    "diff LOG LOG",
    "post LOG --moon 1",
    "publish LOG NEW --force",
]


def compare(folder, race, rounds):
    small, large, names = folder / "new.jsonl", folder / "long.jsonl", count()
    campaign.write(small, 30)
    campaign.write(large, 100_000)

    def run(words, log):
        places = {
            "LOG": log,
            "NEW": log if words.startswith("undo") else folder / f"made-{next(names)}",
        }
        words = [places.get(word, word) for word in words.split()]
        subprocess.run(
            [sys.executable, "-m", "moonledger", *words], check=True, stdout=subprocess.DEVNULL
        )

    def imports():
        subprocess.run([sys.executable, "-c", "import attrs, cattrs, orjson"], check=True)

    run("due LOG", large)  # Leaves the snapshot that any earlier command would have.
    print("\n| Command | New log | Against the imports | 100,000 events | Against the new log |")
    print("| --- | --- | --- | --- | --- |")
    for words in AT_THE_TABLE + OTHERS:
        timed = partial(race, rounds * 3 if words in AT_THE_TABLE else 3)
        took = timed(
            imports=imports, small=partial(run, words, small), large=partial(run, words, large)
        )
        base, new, long = took.values()
        shown = words.replace(" LOG", "").replace(" NEW", "").replace(HUNT, "pack.hunt")
        print(
            f"| `{shown}` | {new:.2f} s | {new / base:.1f}× | {long:.2f} s | {long / new:.2f}× |",
            flush=True,
        )
