"""Adapts whisper-base to synthesised ward sentences, and scores it on other sentences in another voice.

python tests/benchmarks/adaptation.py FOLDER [--real MANIFEST] [OPTIONS OF wardnote adapt]

FOLDER gets the speech and the models. MANIFEST is real English speech, which shows what was forgotten.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.speech import MAN, WOMAN, models_for_tests, speak, write_wav

STRANGER = "en_GB-cori-high"


def rows():
    chance = random.Random(0)
    cases = tomllib.loads((Path(__file__).parent / "cases/adaptation.toml").read_text())
    yield from (("train", voice, sentence, "") for sentence in cases.pop("plain") for voice in (WOMAN, MAN))
    for kind in cases.values():
        for term in map(str.strip, kind["seen"].split(",")):
            dev, *train = chance.sample(kind["trained"], 9)
            yield "dev", chance.choice([WOMAN, MAN]), dev, term
            yield from (("train", (WOMAN, MAN)[n % 2], frame, term) for n, frame in enumerate(train))
            yield from (("test", STRANGER, frame, term) for frame in chance.sample(kind["held_out"], 2))
        for term in map(str.strip, kind["hard"].split(",")):
            yield from (("hard", STRANGER, frame, term) for frame in chance.sample(kind["held_out"], 2))


def write_corpus(folder):
    lines = []
    for number, (split, voice, frame, term) in enumerate(rows()):
        audio = write_wav(folder / f"{number}.wav", speak(frame.format(term), voice))
        row = {"audio": audio.name, "reference": frame.format(term), "terms": [term], "split": split}
        lines.append(json.dumps(row) + "\n")
    (folder / "manifest.jsonl").write_text("".join(lines))
    return folder / "manifest.jsonl"


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--real", type=click.Path(exists=True))
@click.argument("options", nargs=-1)
def main(folder, real, options):
    models, name = folder / "models", f"ward-{time.strftime('%H%M%S')}"
    shutil.copytree(models_for_tests() / "base", models / "base", dirs_exist_ok=True)
    manifest = write_corpus(folder)
    environment = os.environ | {"WARDNOTE_MODELS": str(models), "WARDNOTE_HOME": str(folder / "home")}

    def wardnote(*arguments):
        command = [sys.executable, "-m", "wardnote", *arguments, "--language", "en"]
        subprocess.run(command, env=environment, check=True)

    started = time.perf_counter()
    wardnote("adapt", manifest, "--model", "base", "--name", name, *options)
    print(f"Adapted and compared in {time.perf_counter() - started:.0f} s", flush=True)
    for model in ("base", name) if real else ():
        wardnote("evaluate", real, "--model", model, "--stage", "raw")


if __name__ == "__main__":
    main()
