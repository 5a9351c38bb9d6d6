"""From a manifest's rows to an installed model."""

import hashlib
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import filelock
from tqdm import tqdm

from wardnote.adaptation.clips import Clip, clip_of, control_tokens
from wardnote.adaptation.guide import terms_language
from wardnote.adaptation.learner import Learner
from wardnote.adaptation.plan import Plan
from wardnote.adaptation.training import train
from wardnote.adaptation.weights import load_trainable
from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.manifest import Item
from wardnote.speech.adapted import Adaptation
from wardnote.speech.convert import write_model
from wardnote.speech.folders import is_installed, is_model_name, model_folder
from wardnote.speech.install import require_free_speech_name
from wardnote.speech.whisper import Whisper
from wardnote.speech.workshop import put_in_place, require_space, workshop_for
from wardnote.splits import Split

Say = Callable[[str], object]
# The vocabulary of the models that have no language in their prompt.
_ENGLISH_ONLY = 51_864


@contextmanager
def resumable(parts: Mapping[Split, Sequence[Item]], plan: Plan, say: Say) -> Iterator[Path]:
    """The file that keeps a run's place. It stays unless the run ends well."""
    rows = [(item.audio and item.audio.name, item.reference, item.terms) for item in parts["train"]]
    folder = models_folder() / ".adapting" / plan.name
    saved = folder / f"{hashlib.sha256(repr((plan, rows)).encode()).hexdigest()[:24]}.pt"
    if not (is_model_name(plan.name) and saved.exists()):
        require_free_speech_name(plan.name)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(folder.parent / f"{plan.name}.lock", blocking=False):
            if saved.exists():
                say("Going on from where the last run stopped.")
            elif any(folder.glob("*.pt")):
                raise WardnoteError(
                    f"An unfinished run for {plan.name} had other rows or options."
                    f" Repeat that command, choose another name, or delete {folder}"
                )
            yield saved
            shutil.rmtree(folder)
    except filelock.Timeout as error:
        raise WardnoteError(f"{plan.name} is being adapted already.") from error


def train_and_install(parts: Mapping[Split, Sequence[Item]], plan: Plan, saved: Path, say: Say) -> int:
    """Returns how many rows were left out."""
    if is_installed(plan.name):  # The last run was stopped while it compared the models.
        return 0
    base = model_folder(plan.model)
    require_space(sum(path.stat().st_size for path in base.rglob("*")) // 10**6)
    model, tokenizer = load_trainable(base)
    second = terms_language(plan.language) if plan.attention_guide else None
    adaptation = Adaptation(plan.model, plan.language, second)
    names = ["startoftranscript", *adaptation.prompt_for(plan.language), "transcribe", "notimestamps"]
    if model.config.vocab_size <= _ENGLISH_ONLY:
        raise WardnoteError(f"{plan.model} knows English only. Adapt a multilingual model.")
    clips, dev = (_usable(parts[split], tokenizer, say) for split in ("train", "dev"))
    if not clips:
        raise WardnoteError("No row could be trained on.")
    learner = Learner(model, control_tokens(names, tokenizer), is_guided=plan.attention_guide)
    say(f"Training on {len(clips)} clips. If it stops, the same command goes on from there.")
    train(learner, clips, dev, plan, saved)
    with workshop_for(plan.name) as workshop:
        draft = workshop / "model"
        write_model(learner.merged(), tokenizer, draft)
        adaptation.save_in(draft)
        Whisper(draft).rehearse()
        put_in_place(draft, workshop, plan.name)
    return len(parts["train"]) + len(parts["dev"]) - len(clips) - len(dev)


def _usable(items: Sequence[Item], tokenizer: Any, say: Say) -> list[Clip]:
    clips = []
    for item in tqdm(items, "Reading", unit="clip", leave=False, disable=None):
        try:
            clips.append(clip_of(item, tokenizer))
        except WardnoteError as error:
            say(f"{item.place} is left out: {error}")
    return clips
