"""The old model beside the new one, on speech that was held out, as the app would run them."""

from collections.abc import Mapping, Sequence

import msgspec
from tqdm import tqdm

from wardnote.adaptation.plan import Plan
from wardnote.evaluation.comparison import compare
from wardnote.evaluation.report import Report, StageResult
from wardnote.evaluation.runner import recognise
from wardnote.manifest import Item
from wardnote.speech.adapted import Adaptation, Errors, adaptation_in
from wardnote.speech.folders import model_folder
from wardnote.splits import Split


def judge(parts: Mapping[Split, Sequence[Item]], plan: Plan) -> tuple[Report, Adaptation]:
    """The verdict is also kept with the model."""
    held_out = [*parts["test"], *parts["hard"]]
    stages = [
        recognise(tqdm(held_out, name, unit="clip", leave=False, disable=None), plan.language, name, name)
        for name in (plan.model, plan.name)
    ]
    report = compare(held_out, stages, plan.language, train=parts["train"])
    before, after = (_errors(report.stages.get(name)) for name in (plan.model, plan.name))
    folder = model_folder(plan.name)
    untried = adaptation_in(folder) or Adaptation(plan.model, plan.language)
    adaptation = msgspec.structs.replace(untried, before=before, after=after)
    adaptation.save_in(folder)
    return report, adaptation


def _errors(result: StageResult | None) -> Errors | None:
    if not (result and {"cs_wer", "n_wer"} <= result.metrics.keys()):
        return None
    return Errors(result.metrics["cs_wer"].value, result.metrics["n_wer"].value)
