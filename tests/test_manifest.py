import pytest

from wardnote.errors import WardnoteError
from wardnote.manifest import read_manifest


def read(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return read_manifest(folder / name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "m.jsonl",
            '\n{"id": 7, "Reference": "CT, MRI", "audio": "a/b.wav", "terms": ["CT", "MRI"], "Bed": 3}',
        ),
        ("m.csv", 'Title\nID;Reference;text;audio;terms;Bed\n7;"CT, MRI";;a\\b.wav;CT|MRI;3\n'),
        ("m.json", '[{"id": 7, "reference": "CT, MRI", "audio": "a/b.wav", "terms": "CT; MRI", "bed": 3}]'),
        ("m.tsv", "id\treference\taudio\tterms\tbed\n7\tCT, MRI\ta/b.wav\t['CT', 'MRI']\t3\n"),
    ],
)
def test_every_format_gives_the_same_item(tmp_path, name, text):
    [item] = read(tmp_path, name, text)
    assert (item.id, item.reference, item.text, item.terms) == ("7", "CT, MRI", None, ("CT", "MRI"))
    assert (item.audio, item.columns) == (tmp_path / "a" / "b.wav", {"bed": "3"})


def test_a_recogniser_may_have_heard_nothing(tmp_path):
    assert read(tmp_path, "m.csv", "reference,text\nCT,\n")[0].text == ""


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("m.jsonl", '{"reference": "a", "text": "a"}\n{"text": "a"}', "line 2: there is no reference"),
        ("m.jsonl", '{"reference": "a"}', "line 1: there is neither audio nor text"),
        ("m.jsonl", '{"reference": "a", "text": 3}', "line 1: text must be text"),
        ("m.jsonl", '{"reference": "a", "text": "a", "terms": [1]}', "line 1: terms must be"),
        ("m.jsonl", '{"reference"', "line 1: Expecting"),
        ("m.csv", "reference,text\n,a\n", "row 2: there is no reference"),
        ("m.csv", "reference,text\n", "has no rows"),
    ],
)
def test_an_error_names_the_row_and_the_cause(tmp_path, name, text, message):
    with pytest.raises(WardnoteError, match=message):
        read(tmp_path, name, text)
