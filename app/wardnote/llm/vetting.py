"""What the word pass may propose: less than the guard allows, and nothing that is proposed already."""

import re

from wardnote.language import Language
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.llm.prompts import prompts_for
from wardnote.note.line import Line
from wardnote.note.transcript import Edit
from wardnote.safety.guard import check_edit
from wardnote.safety.tokens import tokens_of


def objection(text: str, edit: Edit, language: Language) -> str | None:
    verdict = check_edit(text, edit.start, edit.end, edit.after, language.code)
    if not verdict.allowed:
        return verdict.reason
    if _letters(edit.before) == _letters(edit.after):
        return "It changes only case or spacing."
    is_term = lexicon_for(language).category(edit.after) is not None
    if not is_term and _rewrites_a_quantity(edit, language):
        return "It rewrites a number or a unit."
    if _hesitations(edit.before, language) != _hesitations(edit.after, language):
        return "It changes a hesitation."
    return None


def touches_decided(line: Line, edit: Edit) -> bool:
    return any(each.verdict != "pending" and each.edit.touches(edit) for each in line.standings)


def repeats_pending(line: Line, edit: Edit) -> bool:
    """Whether it says what the pending edits under it say, or a part of what one of them says."""
    text, rivals = line.utterance.text, [rival for rival in line.pending if rival.overlaps(edit)]
    pattern, position = "", edit.start
    for rival in rivals:
        choices = [_letters(choice) for choice in rival.choices]
        is_inside = rival.start <= edit.start and edit.end <= rival.end
        if (
            is_inside
            and edit.before != rival.before
            and any(_letters(edit.after) in each for each in choices)
        ):
            return True
        either = "|".join(map(re.escape, [*choices, _letters(rival.before)]))
        pattern += f"{re.escape(_letters(text[position : rival.start]))}(?:{either})"
        position = rival.end
    pattern += re.escape(_letters(text[position : edit.end]))
    return bool(rivals and re.fullmatch(pattern, _letters(edit.after)))


def _letters(text: str) -> str:
    return re.sub(r"[\s'’-]", "", text).casefold()


def _rewrites_a_quantity(edit: Edit, language: Language) -> bool:
    old, new = (
        [
            token.text
            for token in tokens_of(text, language)
            if token.kind == "unit" or token.text[-1].isdigit()
        ]
        for text in (edit.before, edit.after)
    )
    # Spoken units may be the syllables of a misheard term, so only what the edit writes is counted.
    return any(new.count(each) > old.count(each) for each in new)


def _hesitations(text: str, language: Language) -> list[str]:
    sounds = prompts_for(language.code).hesitations
    return [word for word in re.findall(r"\w+", text.lower()) if word in sounds]
