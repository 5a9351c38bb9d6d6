"""The translations are whole and current, and the window finds them."""

import ast
import importlib
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PySide6.QtCore import QObject, QTranslator

from wardnote.errors import WardnoteError
from wardnote.ui import translation
from wardnote.ui.faults import explain
from wardnote.ui.translation import FOLDER, said, set_language
from wardnote.ui.widgets import Banner, label, show_text

ROOT = Path(__file__).parents[2]
each_language = pytest.mark.parametrize("language", ["ko", "vi", "fr"])


@pytest.fixture(scope="module")
def script():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "packaging")
        return importlib.import_module("translations")


def entries(script, language, folder=FOLDER):
    return list(script.entries(ElementTree.parse(script.catalogue(language, folder)).getroot()))


@pytest.fixture
def scratch(script, tmp_path, monkeypatch):
    """A folder with nothing translated, which the script and the window both use."""
    script.update_folder(tmp_path, ("ko",))
    monkeypatch.setattr(script, "FOLDER", tmp_path)
    monkeypatch.setattr(translation, "FOLDER", tmp_path)
    return tmp_path


def merge(script, folder, given):
    (folder / "given.json").write_text(json.dumps(given))
    return CliRunner().invoke(script.main, ["merge", "ko", str(folder / "given.json")])


@pytest.fixture
def bracketed(script, scratch, qapp):
    """Every text is translated as itself, in brackets."""
    sources = json.loads(CliRunner().invoke(script.main, ["missing", "ko"]).output)
    assert merge(script, scratch, {source: f"[{source}]" for source in sources}).exit_code == 0
    set_language(qapp, "ko")
    yield
    set_language(qapp, "en")


def test_the_catalogues_follow_the_source(script, tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    script.update_folder(tmp_path)
    texts = [path for path in tmp_path.iterdir() if path.suffix != ".qm"]
    stale = [
        path.name for path in texts if path.read_text("utf-8") != (FOLDER / path.name).read_text("utf-8")
    ]
    assert not stale, "Run: python packaging/translations.py update"


@each_language
def test_nothing_is_left_untranslated(script, language):
    left = [source for _, source, text in entries(script, language) if not script.is_finished(text)]
    assert len(left) == 0, left[:5]


@each_language
def test_the_compiled_file_holds_each_translation_with_its_placeholders(script, language, qapp):
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / f"wardnote_{language}.qm"))
    for context, source, text in entries(script, language):
        assert compiled.translate(context, source) == text.text
        assert not script.fault_in(source, text.text), source


def tr_calls(node, context=None):
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Call(func=ast.Attribute(attr="tr"), args=[source, *_]):
                yield context, source, True
            case ast.Call(func=ast.Attribute(attr="translate"), args=[ast.Constant(str(named)), source, *_]):
                yield named, source, False
        yield from tr_calls(child, child.name if isinstance(child, ast.ClassDef) else context)


def test_every_label_in_the_source_is_found_at_run_time(bracketed, qapp):
    """lupdate files a label under the class that it is written in, and skips some without a word."""
    lost, checked = [], 0
    for path in sorted((ROOT / "app/wardnote/ui").rglob("*.py")):
        module = importlib.import_module(".".join(path.relative_to(ROOT / "app").with_suffix("").parts))
        for context, source, is_method in tr_calls(ast.parse(path.read_text("utf-8"))):
            checked += 1
            owner = getattr(module, context or "", object)
            if not isinstance(source, ast.Constant) or (is_method and not issubclass(owner, QObject)):
                found = None
            elif is_method:
                heir = type("Heir", (owner,), {})
                found = heir.__new__(heir).tr(source.value)
            else:
                found = qapp.translate(context, source.value)
            if found is None or found != f"[{source.value}]":
                lost.append(f"{path.name}:{source.lineno}")
    assert checked > 300 and not lost, lost


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("The note is empty. Unheard of. Try again.", "[The note is empty.] Unheard of. [Try again.]"),
        (
            "저장하지 못했습니다. You are signed out.\nA drug name.",
            "저장하지 못했습니다. [You are signed out.]\n[A drug name.]",
        ),
        ("가져오지 못함: 회진 1.wav is empty.", "가져오지 못함: [회진 1.wav is empty.]"),
        ("The ID {0} belongs to J. R. Smith.", "[The ID {0} belongs to J.] R. Smith."),
        ("The ID 7 belongs to Permission denied.", "[The ID 7 belongs to Permission denied.]"),
        (
            "Cannot use notes.db: database or disk is full.",
            "[Cannot use notes.db:] [database or disk is full].",
        ),
        ("a.csv, row 3: there is no term.", "[a.csv, row 3:] [there is no term.]"),
        ("Not all of a.ogg was kept. a.ogg is empty.", "[Not all of a.ogg was kept.] [a.ogg is empty.]"),
        ("No microphone was found. Try again in 5 s.", "[No microphone was found]. [Try again in 5 s.]"),
        ("This dose was not heard clearly.", "[This dose was not heard clearly.]"),
        ("The bladder is empty.", "The bladder is empty."),
    ],
)
def test_the_cores_messages_are_translated_sentence_by_sentence(bracketed, message, shown):
    assert said(message) == shown


def test_banners_labels_and_faults_translate_but_a_persons_words_stay(bracketed):
    message, banner, shown = "The note is empty.", Banner(), label()
    banner.say(message)
    show_text(shown, message)
    assert banner.message.text() == shown.text() == explain(WardnoteError(message)) == f"[{message}]"
    show_text(shown, message, verbatim=True)
    assert shown.text() == message


def test_a_merge_keeps_what_is_sound_and_names_the_rest(script, scratch):
    given = {"Cancel": {"Confirmation": "취소"}, "Bed {0}": "병상", "No such label": "없음"}
    result = merge(script, scratch, given)
    assert result.exit_code == 1 and "Bed {0}" in result.output and "No such label" in result.output
    done = [
        (where, text.text) for where, _, text in entries(script, "ko", scratch) if script.is_finished(text)
    ]
    assert done == [("Confirmation", "취소")]
