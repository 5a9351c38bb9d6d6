"""The attention guide: steers some decoder heads to the prompt's token for each word's language.

The prompt names two languages, the note's and the terms'. See Aditya et al., arXiv:2312.08856.
"""

from collections.abc import Iterable, Sequence

import torch

# After the token that starts a transcript.
_LANGUAGES = slice(1, 3)
_SHARE_OF_HEADS = 1 / 8
# Not all of a head's attention, which has other work too.
_TARGET = 0.6


def terms_language(language: str) -> str:
    """An English note has no second language, so its terms pass for Latin."""
    return "la" if language == "en" else "en"


def attention_to_languages(attentions: Sequence[torch.Tensor], counted: torch.Tensor) -> torch.Tensor:
    """By counted token, head and language. The first layer is left out: it reads only bare tokens."""
    by_head = torch.cat([layer[..., _LANGUAGES] for layer in attentions[1:]], dim=1)
    return by_head.transpose(1, 2)[counted].float()


def language_heads(observed: Iterable[torch.Tensor]) -> list[int]:
    """Those that attend most to the two language tokens."""
    mass = torch.cat(list(observed)).sum(dim=2).mean(dim=0)
    return sorted(mass.topk(max(1, round(len(mass) * _SHARE_OF_HEADS))).indices.tolist())


def guide_loss(attention: torch.Tensor, heads: list[int], in_term: torch.Tensor) -> torch.Tensor:
    """Summed over the tokens."""
    target = _TARGET * torch.stack([~in_term, in_term], dim=1).float()
    return (attention[:, heads] - target[:, None]).square().sum(dim=2).mean(dim=1).sum()
