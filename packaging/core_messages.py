"""Finds, in the core's source, the sentences that the window can show."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "app" / "wardnote"
# Qt's own tool reads the window. The rest is seen only at the command line, or holds no message.
_LEFT_OUT = re.compile(
    r"(ui|cli|evaluation|adaptation)/|language/(?!__init__)|speech/(install|download|workshop|catalogue|convert|cpu_export)|speakers/(install|config)"
    r"|(batch|manifest|jsonlines|export/(captions|deidentify|table)|llm/prompts|store/migrations|workspace/demo)\.py"
)
# What these are given is for developers, the audit log or the database.
_UNSEEN_CALLS = re.compile(r"log|log_reading|compile|execute|query|(Type|Key|Runtime)Error")
# Placeholders are marked by what fills them: any words, a file's name, or another message.
_WORDS, _FILE, _MESSAGE = "\x01", "\x02", "\x03"
_NESTED = re.compile(r"(^|\.)(error|strerror|cause|reason|refusal|advice)$|^(cause_of|_access_terms)\(")
# English words that the core puts into a sentence. Each makes a sentence of its own to translate.
_FILLINGS = {
    ("safety/marks.py", "mark.kind"): ["drug", "dose", "negation", "side"],
    ("safety/marks.py", "kind"): ["negation", "side"],
    ("safety/guard.py", "old.kind"): ["number", "unit"],
    ("llm/client.py", "'s' * (count != 1)"): ["", "s"],
    ("store/database.py", "self._name"): ["the workspace", _WORDS],
}
# The system's and SQLite's words for the troubles that a ward is most likely to meet.
_CAUSES = (
    "No space left on device",
    "Permission denied",
    "No such file or directory",
    "Read-only file system",
    "database or disk is full",
    "database is locked",
    "disk I/O error",
)
_BREAK = re.compile(rf"(?<=[.?]) |(?<=:) (?={_MESSAGE}\.?$)|(?<=^[{_WORDS}{_FILE}]:) |^{_MESSAGE} ")
_SENTENCE = re.compile(
    r"""
    [A-Za-z”\x01-\x03][ ,]+\S.*[.?]\x03?$  # Words, and a full stop at the end.
    | [a-z]\.\ [A-Z\x03]                   # A full stop in the middle.
    | :\ \x03$                             # The opening of another message.
    | ^[A-Z][a-z]+(\ [a-z\x01]+){3,}$      # A clause that opens a sentence.
    """,
    re.VERBOSE,
)
_CODE = re.compile(r"[\\|\n{}]|[=<>] \?|\b(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|WHERE|AND|ATTACH)\b")


@dataclass(frozen=True)
class Sentence:
    # The placeholders that only a file's name fits.
    file_names: list[int]
    # The whole message and its module, for the translator.
    origin: str


def core_sentences() -> dict[str, Sentence]:
    found = dict.fromkeys(_CAUSES, Sentence([], "A cause, as the system words it"))
    for path in sorted(PACKAGE.rglob("*.py")):
        module = path.relative_to(PACKAGE).as_posix()
        if _LEFT_OUT.match(module):
            continue
        for node in _strings(ast.parse(path.read_text("utf-8"))):
            for message, named in zip(_wordings(node, module), _wordings(node, module, True), strict=True):
                if _SENTENCE.search(message) and not _CODE.search(message):
                    for template, file_names in _sentences(message):
                        found.setdefault(template, Sentence(file_names, f"{module}: {named.strip()}"))
    return dict(sorted(found.items()))


def _strings(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            pass
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if _UNSEEN_CALLS.fullmatch(name):
            pass
        case ast.Constant(value=str()) | ast.JoinedStr():
            yield node
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child)


def _wordings(node: ast.expr, module: str, named: bool = False) -> list[str]:
    """Every way that the expression can read. With `named`, placeholders show their code."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.JoinedStr(values=parts):
            return ["".join(each) for each in product(*(_wordings(part, module, named) for part in parts))]
        case ast.FormattedValue(value=value):
            return _wordings(value, module, named)
        case ast.IfExp(body=one, orelse=other):
            return _wordings(one, module, named) + _wordings(other, module, named)
    code = ast.unparse(node)
    mark = _FILE if code == "path.name" else _MESSAGE if _NESTED.search(code) else _WORDS
    fillings = _FILLINGS.get((module, code), [mark])
    return [f"<{code}>" if named and each in (_WORDS, _FILE, _MESSAGE) else each for each in fillings]


def _sentences(message: str) -> Iterator[tuple[str, list[int]]]:
    """A message inside another is cut out, since it is translated as a sentence of its own."""
    for piece in _BREAK.split(message.strip().replace(f".{_MESSAGE}", ".")):
        sentence = piece.removeprefix(f"{_MESSAGE} ")
        if not re.search("[a-z]{2}", sentence):
            continue
        marks, numbers = re.findall("[\x01-\x03]", sentence), count()
        first, *rest = re.split("[\x01-\x03]", sentence)
        template = first + "".join(f"{{{next(numbers)}}}{words}" for words in rest)
        yield template, [number for number, mark in enumerate(marks) if mark == _FILE]
