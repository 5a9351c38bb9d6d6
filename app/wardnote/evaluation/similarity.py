"""How close in meaning outputs are to their references, by multilingual models. An optional extra."""

from importlib.util import find_spec
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.folders import models_folder

BERT = "google-bert/bert-base-multilingual-cased"
SENTENCE_BERT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# The one that BERTScore's authors found best for this model.
_BERT_LAYER = 9
_WEIGHTS = "model.safetensors"


class Similarities:
    def __init__(self, may_download: bool) -> None:
        """Fails at once if anything is missing, and not after an hour of recognition."""
        if not (find_spec("bert_score") and find_spec("sentence_transformers")):
            raise WardnoteError('Similarity needs an optional extra. Run: pip install "wardnote[similarity]"')
        self._bert, self._sentence_bert = (_folder(name, may_download) for name in (BERT, SENTENCE_BERT))

    def __call__(self, references: list[str], outputs: list[str]) -> dict[str, list[float]]:
        from bert_score import BERTScorer
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        # Stages often agree, and an empty output is like nothing.
        pairs = list(zip(references, outputs, strict=True))
        distinct = list(dict.fromkeys(pair for pair in pairs if pair[1].strip()))
        found: dict[str, list[float]] = {"bertscore": [], "sentence_similarity": []}
        if distinct:
            said, heard = map(list, zip(*distinct, strict=True))
            scorer = BERTScorer(model_type=str(self._bert), num_layers=_BERT_LAYER)
            found["bertscore"] = scorer.score(heard, said)[2].tolist()
            model = SentenceTransformer(str(self._sentence_bert), local_files_only=True)
            ours, theirs = (model.encode(texts, normalize_embeddings=True) for texts in (said, heard))
            found["sentence_similarity"] = (ours * theirs).sum(axis=1).tolist()
        place = {pair: at for at, pair in enumerate(distinct)}
        return {
            metric: [values[place[pair]] if pair in place else 0.0 for pair in pairs]
            for metric, values in found.items()
        }


def _folder(repository: str, may_download: bool) -> Path:
    folder = models_folder() / "similarity" / repository.split("/")[1]
    if (folder / _WEIGHTS).is_file():
        return folder
    if not may_download:
        raise WardnoteError(
            f"The model {repository} is not in {folder}. Copy it there,"
            " or download it by running: wardnote --get-model evaluate ..."
        )
    from huggingface_hub import snapshot_download

    from wardnote.speech.download import online

    try:
        with online():
            # The weights come last, so that they show the folder to be whole.
            for patterns in (["*.json", "vocab.txt", "*.model"], [_WEIGHTS]):
                snapshot_download(repository, local_dir=folder, allow_patterns=patterns, token=False)
    except Exception as error:  # The hub's client raises its own, its HTTP library's and the system's.
        raise WardnoteError(f"{repository} could not be downloaded. Copy it into {folder}.") from error
    return folder
