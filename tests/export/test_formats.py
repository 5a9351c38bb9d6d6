import html
import json
import random
import re
from base64 import b64decode

import pypdfium2
import pysubs2
import pytest
from fhir.resources.R4B.documentreference import DocumentReference

from support.charting import FOLEY
from support.ward import sign
from wardnote.ui.exporting.files import FORMATS

MARKUP = '<b>K</b> <3.5 & {\\an8} \\N &amp; --> <img src="x"> {0}'


@pytest.fixture(autouse=True)
def _fonts(themed):
    """A PDF needs the application's fonts."""


def written(kind, note) -> bytes:
    return FORMATS[kind][1](note.out.sheet())


def pages(note) -> list[str]:
    with pypdfium2.PdfDocument(written("pdf", note)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def fhir(note) -> DocumentReference:
    # The library has R4B in place of R4, and DocumentReference is the same in both.
    return DocumentReference.model_validate_json(written("fhir", note))


def cues(kind, note) -> list[str]:
    """As a player shows them: tags go, and only WebVTT has entities."""
    parsed = pysubs2.SSAFile.from_string(written(kind, note).decode(), kind, keep_unknown_html_tags=True)
    shown = [re.sub(r"</?[a-z].*?>|\{\\.*?\}|\\[Nnh]", "", cue.text) for cue in parsed]
    return [(html.unescape(text) if kind == "vtt" else text).replace("\u2060", "") for text in shown]


def read_back(kind, note) -> str:
    if kind == "pdf":
        return " ".join(pages(note))
    if kind == "fhir":
        return fhir(note).content[0].attachment.data.decode()
    if kind == "json":
        data = json.loads(written(kind, note))
        addenda = [words for each in data["addenda"] for words in each.values()]
        return " ".join([data["status"].upper(), *data["patient"].values(), data["text"], *addenda])
    return " ".join(cues(kind, note))


@pytest.mark.parametrize("kind", FORMATS)
def test_only_an_unsigned_note_is_marked_as_a_draft_and_undecided_words_stay_as_heard(desk, kind):
    note = desk.note(FOLEY, language="ko")
    assert "DRAFT" in read_back(kind, note) and "폴리를 제거함" in read_back(kind, note)
    sign(note)
    assert "DRAFT" not in read_back(kind, note) and "Foley를 제거함" in read_back(kind, note)


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_names_the_patient_holds_the_addenda_and_keeps_markup_as_text(desk, kind):
    note = desk.note(MARKUP, name="<i>Ann</i> & Co")
    sign(note)
    desk.workspace.filing(note.id).add_addendum("It was <u>left</u>.", "wrong side")
    text = read_back(kind, note)
    for wanted in (MARKUP, "<i>Ann</i> & Co", "007", "It was <u>left</u>.", "wrong side", "Nurse"):
        assert wanted in text


@pytest.mark.parametrize(
    ("language", "name", "line"),
    [
        ("ko", "김민수", "{0}번 폴리 카테터를 제거함."),
        ("vi", "Nguyễn Thị Hường", "Người bệnh đỡ đau lần {0}."),
    ],
)
def test_every_page_names_the_patient_and_no_word_is_lost_between_pages(desk, language, name, line):
    note = desk.note(*map(line.format, range(400)), name=name, language=language)
    printed, body = pages(note), []
    assert len(printed) > 2
    for number, page in enumerate(printed, 1):
        assert page.startswith(f"{name} | ID 007") and page.endswith(f"{number} / {len(printed)}")
        body.append(page.partition(note.out.sheet().draft_mark)[2].removesuffix(f"{number} / {len(printed)}"))
    assert "".join("".join(body).split()).endswith("".join(note.review.text.split()))


def test_the_fhir_document_follows_the_note_from_draft_to_amended(desk):
    note = desk.note("Slept well.")
    assert (fhir(note).docStatus, fhir(note).authenticator) == ("preliminary", None)
    sign(note)
    assert (fhir(note).docStatus, fhir(note).authenticator.display) == ("final", "Nurse")
    desk.colleague("Binh", "nurse").filing(note.id).add_addendum("Woke once.", "late entry")
    document = fhir(note)
    assert (document.docStatus, document.subject.identifier.value) == ("amended", "007")
    assert [author.display for author in document.author] == ["Nurse", "Binh"]
    assert document.context.period.start == note.summary.event_at
    attachment = json.loads(written("fhir", note))["content"][0]["attachment"]
    assert attachment["size"] == len(b64decode(attachment["data"]))


@pytest.mark.parametrize("kind", ["srt", "vtt"])
def test_cues_keep_their_times_and_each_one_of_a_draft_is_marked(desk, kind):
    parsed = pysubs2.SSAFile.from_string(written(kind, desk.note("One.", "Two.")).decode(), kind)
    assert [(cue.start, cue.end) for cue in parsed[1:]] == [(0, 2000), (3000, 5000)]
    assert all("DRAFT" in cue.text for cue in parsed)


@pytest.mark.parametrize("kind", ["srt", "vtt"])
def test_no_text_breaks_a_cue(desk, kind):
    pieces = [
        "<",
        ">",
        "i",
        "/",
        "{",
        "}",
        "\\",
        "N",
        "h",
        "&",
        "lt;",
        "-",
        "-->",
        " ",
        "\n\n",
        "00:00:01,000",
    ]
    rng = random.Random(7)
    lines = [f"a{''.join(rng.choices(pieces, k=8))}z" for _ in range(300)]
    note = desk.note(*lines)
    sign(note)
    assert cues(kind, note)[1:] == [" ".join(line.split()) for line in lines]
