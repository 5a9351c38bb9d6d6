"""Turn a Whisper checkpoint into a model folder."""

import json
import re
from pathlib import Path
from typing import Any

import transformers
from ctranslate2.converters.transformers import WhisperLoader

from wardnote.errors import WardnoteError
from wardnote.speech.cpu import ALIGNER
from wardnote.speech.cpu_export import Checkpoint, export_for_cpu


def convert(checkpoint: Path, folder: Path) -> None:
    write_model(*_load(checkpoint), folder)


def write_model(model: Any, tokenizer: Any, folder: Path) -> None:
    """Write a folder that stock faster-whisper can load, with the faster copy for CPUs inside it."""
    (folder / ALIGNER).mkdir(parents=True)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "preprocessor_config.json").write_text(json.dumps({"feature_size": model.config.num_mel_bins}))

    # This comes first because CTranslate2 quantises float32 weights in place.
    weights = {name.removeprefix("model."): tensor for name, tensor in model.state_dict().items()}
    source = Checkpoint(
        lambda name: weights[name].float().numpy(),
        model.config.encoder_layers,
        model.config.decoder_layers,
        model.config.encoder_attention_heads,
    )
    export_for_cpu(source, folder)

    spec = WhisperLoader()(model, tokenizer)
    # Older checkpoints have no generation_config.json to list the languages.
    spec.config.lang_ids = spec.config.lang_ids or _language_tokens(tokenizer)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    del spec.encoder.layer[1:]  # CTranslate2 will not load a model with no encoder layer at all.
    spec.save(str(folder / ALIGNER))


def _language_tokens(tokenizer: Any) -> list[int]:
    return sorted(
        token for text, token in tokenizer.get_vocab().items() if re.fullmatch(r"<\|[a-z]{2,3}\|>", text)
    )


def _load(checkpoint: Path) -> tuple[Any, Any]:
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    config, _ = transformers.WhisperConfig.get_config_dict(checkpoint)
    if config.get("model_type") != "whisper":
        raise WardnoteError(f"{checkpoint} is not a Whisper model.")
    model_class: Any = transformers.WhisperForConditionalGeneration
    model, loading = model_class.from_pretrained(checkpoint, dtype="auto", output_loading_info=True)
    if loading["missing_keys"]:  # Transformers would fill them with random numbers.
        raise WardnoteError(f"{checkpoint} lacks {len(loading['missing_keys'])} of its weights.")
    tokenizer = transformers.WhisperTokenizer.from_pretrained(checkpoint)
    if len(tokenizer) < model.config.vocab_size // 2:  # With no files, it loads as an empty one.
        raise WardnoteError(f"{checkpoint} has no tokenizer. Copy tokenizer.json from the original model.")
    return model, tokenizer
