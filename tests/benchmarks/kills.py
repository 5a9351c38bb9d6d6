"""Kill a working process at random moments, and check after each kill that nothing acknowledged is lost.

python tests/benchmarks/kills.py [--kills 200] [--jobs 2]
"""

import argparse
import statistics
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from durability.killing import Kill, Trial
from support.sound import sound_server

# Every check replays every note, so a workspace is retired before that gets slow.
KILLS_A_WORKSPACE = 5


def run(seeds: range) -> list[Kill | None]:
    """None for a kill after which a check failed."""
    kills: list[Kill | None] = []
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder))
        for seed in seeds:
            try:
                kills.append(trial.run(seed))
            except Exception:
                print(f"Seed {seed} failed.\n{traceback.format_exc()}", file=sys.stderr)
                kills.append(None)
                trial = Trial(Path(tempfile.mkdtemp(dir=folder)))
    print(f"Seeds {seeds[0]} to {seeds[-1]} are done.", file=sys.stderr)
    return kills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.kills)
    with sound_server() as device, ThreadPoolExecutor(options.jobs) as pool:
        if device is None:
            sys.exit("The virtual microphone needs pulseaudio, pulseaudio-utils and libasound2-plugins.")
        batches = pool.map(run, (seeds[n : n + KILLS_A_WORKSPACE] for n in seeds[::KILLS_A_WORKSPACE]))
        sound = [kill for batch in batches for kill in batch if kill]
    print(f"{len(seeds)} kills, {len(seeds) - len(sound)} failed")
    print(f"{sum(kill.acknowledged for kill in sound)} acknowledged actions kept")
    if lost_s := [kill.lost_s for kill in sound if kill.lost_s is not None]:
        middle_s = statistics.median(lost_s)
        print(f"Audio lost in {len(lost_s)} recordings: median {middle_s:.2f} s, most {max(lost_s):.2f} s")
    for doing, count in Counter(kill.doing for kill in sound).most_common():
        print(f"{count:5} {doing}")
    sys.exit(len(sound) < len(seeds))


if __name__ == "__main__":
    main()
