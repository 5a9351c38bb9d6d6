"""The training loop. It saves its place as it goes, and an interrupted run ends as an unbroken one would."""

import math
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import torch
import transformers
from tqdm import tqdm

from wardnote.adaptation.clips import Clip
from wardnote.adaptation.learner import Learner
from wardnote.adaptation.plan import Plan
from wardnote.errors import WardnoteError
from wardnote.wholefiles import written_whole

_BATCH = 8
_SAVED_EVERY_S = 60
_CLIPS_FOR_HEADS = 32


def train(learner: Learner, clips: Sequence[Clip], dev: Sequence[Clip], plan: Plan, saved: Path) -> None:
    """Leaves the learner as it was after the pass that did best on `dev`, or else after the last."""
    per_pass = math.ceil(len(clips) / _BATCH)
    total = plan.steps or plan.epochs * per_pass
    optimiser = torch.optim.AdamW(learner.parameters.values(), plan.learning_rate)
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, total // 10, total)  # type: ignore[no-untyped-call]
    learner.find_language_heads(random.Random(0).sample(clips, min(len(clips), _CLIPS_FOR_HEADS)))
    state: dict[str, Any] = {"done": 0, "best_loss": math.inf}
    if saved.exists():
        state = torch.load(saved, map_location="cpu", weights_only=True)
        learner.set_weights(state["weights"])
        optimiser.load_state_dict(state["optimiser"])
        schedule.load_state_dict(state["schedule"])
    order: list[Clip] = []
    saved_at = time.monotonic()
    steps = tqdm(range(state["done"], total), "Training", total, initial=state["done"], mininterval=2)
    for step in steps:
        epoch, place = divmod(step, per_pass)
        if not (order and place):
            order = random.Random(epoch).sample(clips, len(clips))
        loss = learner.learn_from(order[place * _BATCH : (place + 1) * _BATCH])
        if not math.isfinite(loss):
            _give_up(saved)
        torch.nn.utils.clip_grad_norm_(learner.parameters.values(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        ends_pass = place + 1 == per_pass or step + 1 == total
        if ends_pass and (dev_loss := _loss_on(dev, learner)) <= state["best_loss"]:
            state |= {"best_loss": dev_loss, "best": learner.weights()}
        if ends_pass or time.monotonic() - saved_at > _SAVED_EVERY_S:
            state |= {"done": step + 1, "weights": learner.weights()}
            state |= {"optimiser": optimiser.state_dict(), "schedule": schedule.state_dict()}
            with written_whole(saved) as draft, draft.open("wb") as file:
                torch.save(state, file)
            saved_at = time.monotonic()
        steps.set_postfix(loss=f"{loss:.3f}", refresh=False)
    if "best" not in state:
        _give_up(saved)
    learner.set_weights(state["best"])


def _give_up(saved: Path) -> NoReturn:
    saved.unlink(missing_ok=True)  # It would stand in the way of a run with other options.
    raise WardnoteError("Training went astray: its loss is not a number. Try a lower --learning-rate.")


def _loss_on(clips: Sequence[Clip], learner: Learner) -> float:
    return sum(learner.cross_entropy(clips[at : at + _BATCH]) for at in range(0, len(clips), _BATCH))
