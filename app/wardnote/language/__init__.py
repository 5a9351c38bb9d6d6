"""What differs between languages. Adding one takes a module here and a folder of dictionaries."""

from wardnote.errors import WardnoteError
from wardnote.language.base import Language
from wardnote.language.english import English
from wardnote.language.french import French
from wardnote.language.korean import Korean
from wardnote.language.vietnamese import Vietnamese

__all__ = ["LANGUAGES", "Language", "language_for"]

LANGUAGES: dict[str, Language] = {each.code: each for each in (Korean(), Vietnamese(), French(), English())}


def language_for(code: str) -> Language:
    if code not in LANGUAGES:
        raise WardnoteError(f"There is no language {code!r}. Use one of {', '.join(LANGUAGES)}.")
    return LANGUAGES[code]
