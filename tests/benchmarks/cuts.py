"""Check that cutting and short windows lose no words, against uncut decoding on Whisper's full window.

    python tests/benchmarks/cuts.py DATA unbroken single quiet [--language ko ...] [--cases 4]

DATA is as for speed.py. The test words are real ones, cut out of its clips by their times.
"""

import argparse
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from speed import error_rate, read_manifest, words

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.note.transcript import Utterance, Word
from wardnote.speech.folders import DEFAULT_MODEL, model_folder
from wardnote.speech.recogniser import Recogniser, hear_all
from wardnote.speech.whisper import FULL_WINDOW_S, MOST_TOKENS, Whisper

NEGATIONS = {"ko": ("안", "못"), "vi": ("không",), "fr": ("pas", "non"), "en": ("no", "not")}
QUIET_GAIN = 10 ** (-12 / 20)
POLL = round(0.3 * RATE)


@dataclass(frozen=True)
class Clip:
    samples: Samples
    reference: str


@dataclass(frozen=True)
class Spot:
    """A word, and its samples within a clip."""

    text: str
    clip: Clip
    start: int
    end: int


@dataclass
class Bench:
    recogniser: Recogniser
    whisper: Whisper
    folder: Path
    language: str
    cases: int

    @cached_property
    def clips(self) -> list[Clip]:
        files, references = read_manifest(self.folder)
        return [Clip(np.concatenate(list(decode(f))), r) for f, r in zip(files, references, strict=True)]

    @cached_property
    def short_words(self) -> list[Spot]:
        """The negations in the clips, then other short words that the recogniser is sure of."""
        negations = NEGATIONS[self.language]
        found: list[Spot] = []
        for clip in sorted(
            self.clips, key=lambda clip: not any(map(self.negation_in, words(clip.reference)))
        ):
            options = [
                short
                for utterance in self.utterances(clip.samples)
                for word in utterance.words
                if (short := self.spot(clip, word, utterance.text[word.start : word.end]))
            ]
            found += sorted(options, key=lambda word: word.text not in negations)[:1]
            if len(found) == self.cases:
                break
        return found

    def negation_in(self, word: str) -> str | None:
        """A Korean negation is one syllable, which can be cut from the start of any word that has it."""
        return next((part for part in (word, word[:1]) if part in NEGATIONS[self.language]), None)

    def has(self, text: str, spot: Spot) -> bool:
        return any(spot.text in (word, self.negation_in(word)) for word in words(text))

    def spot(self, clip: Clip, word: Word, text: str) -> Spot | None:
        text, length_s = "".join(words(text)), word.end_s - word.start_s
        if negation := self.negation_in(text):
            text, length_s = negation, length_s * len(negation) / len(text)
        elif word.confidence < 0.9 or not 0.3 < length_s < 0.5 or text not in words(clip.reference):
            return None
        return Spot(text, clip, round(word.start_s * RATE), round((word.start_s + length_s + 0.1) * RATE))

    def utterances(self, samples: Samples) -> list[Utterance]:
        hearings = hear_all(self.recogniser, [samples], self.language)
        return [passage.utterance for hearing in hearings for passage in hearing.passages]

    def imported(self, samples: Samples) -> str:
        return " ".join(utterance.text for utterance in self.utterances(samples))

    def dictated(self, samples: Samples) -> str:
        position, arrived, texts = 0, 0, []
        while position < len(samples):
            arrived += POLL
            more = arrived < len(samples)
            hearing = self.recogniser.hear(samples[position:arrived], self.language, more=more, live=True)
            position += hearing.consumed
            texts += [passage.utterance.text for passage in hearing.passages]
        return " ".join(texts)

    def uncut(self, samples: Samples) -> str:
        encoded = self.whisper.encode(samples, FULL_WINDOW_S, self.language)
        return self.whisper.text_of(self.whisper.transcribe(encoded, MOST_TOKENS, timestamps=True))


def silence(seconds: float) -> Samples:
    return np.random.default_rng(0).normal(0, 3e-4, round(seconds * RATE)).astype(np.float32)


def without_pauses(samples: Samples) -> Samples:
    """Drop every 50 ms that lies inside a longer stretch 30 dB below the loudest."""
    blocks = samples[: len(samples) // 800 * 800].reshape(-1, 800)
    power = np.square(blocks).mean(axis=1)
    return blocks[np.convolve(power > power.max() / 1000, np.ones(3), "same") > 0].ravel()


def unbroken(bench: Bench) -> str:
    """Clips with their pauses removed, joined to more than one fitted window but under Whisper's 30 s."""
    recordings: list[Clip] = []
    group: list[Clip] = []
    for clip in bench.clips:
        clip = Clip(without_pauses(clip.samples), clip.reference)
        if sum(len(part.samples) for part in [*group, clip]) <= 29 * RATE:
            group.append(clip)
        if sum(len(part.samples) for part in group) > 21 * RATE:
            recordings.append(
                Clip(np.concatenate([c.samples for c in group]), " ".join(c.reference for c in group))
            )
            group = []
    recordings = recordings[: bench.cases]
    cut, uncut = (
        error_rate([clip.reference for clip in recordings], [hear(clip.samples) for clip in recordings])
        for hear in (bench.imported, bench.uncut)
    )
    return f"CER {cut:.1%} cut, {uncut:.1%} uncut, on {len(recordings)} recordings"


def single(bench: Bench) -> str:
    """One word between two seconds of quiet."""
    cut = uncut = 0
    for word in bench.short_words:
        samples = np.concatenate([silence(1), word.clip.samples[word.start : word.end], silence(1)])
        cut += bench.has(bench.imported(samples), word)
        uncut += bench.has(bench.uncut(samples), word)
    return f"{cut} kept cut, {uncut} uncut, of {' '.join(word.text for word in bench.short_words)}"


def quiet(bench: Bench) -> str:
    """A word turned down 12 dB in its sentence, with a pause before or after it for dictation to cut at."""
    cut = uncut = 0
    for number, word in enumerate(bench.short_words):
        opening = next(
            clip for clip in bench.clips if len(clip.samples) > 7 * RATE and word.text not in clip.reference
        )
        sentence = word.clip.samples.copy()
        sentence[word.start : word.end] *= QUIET_GAIN
        pause = word.end if number % 2 else word.start
        before, after = sentence[max(pause - 6 * RATE, 0) : pause], sentence[pause : pause + 4 * RATE]
        samples = np.concatenate([without_pauses(opening.samples)[: 6 * RATE], before, silence(0.9), after])
        cut += bench.has(bench.dictated(samples), word)
        uncut += bench.has(bench.uncut(samples), word)
    return f"{cut} kept cut, {uncut} uncut, of {' '.join(word.text for word in bench.short_words)}"


def main() -> None:
    checks = {check.__name__: check for check in (unbroken, single, quiet)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("checks", nargs="+", choices=checks)
    parser.add_argument("--language", nargs="+", choices=NEGATIONS, default=list(NEGATIONS))
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--cases", type=int, default=4, help="for each check and language")
    options = parser.parse_args()
    folder = model_folder(options.model)
    recogniser, whisper = Recogniser(folder), Whisper(folder)
    for language in options.language:
        bench = Bench(recogniser, whisper, options.data / language, language, options.cases)
        for name in options.checks:
            print(f"{language} {name}: {checks[name](bench)}", flush=True)


if __name__ == "__main__":
    main()
