import pytest

from wardnote.language import language_for
from wardnote.lexicon.entry import Entry
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.spotting import spans_of, term_spans


def words(spans, text):
    return [text[span.start : span.end] for span in spans]


@pytest.mark.parametrize(
    ("terms", "text", "expected"),
    [
        (["ct", "B1"], "CT, not the doctor's B12", ["CT"]),
        (["catheter", "Foley catheter", "cc"], "foley catheter를 통해 30cc", ["foley catheter", "cc"]),
        (["배액"], "배액을 보고 배액관 고정", ["배액"]),
        (["IRM", "K+"], "L'IRM et le K+.", ["IRM", "K+"]),
    ],
)
def test_given_terms_are_found_as_whole_words(terms, text, expected):
    assert words(spans_of(terms, text), text) == expected


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "Heparin as a drip, I'm told, then acebutolol 200 mg.", ["Heparin", "acebutolol"]),
        ("ko", "L-tube를 빼고 blorping 후 Zorb set 교환", ["L-tube", "blorping", "Zorb set"]),
        ("vi", "Cho uống paracetamol rồi thay zorb set.", ["paracetamol", "zorb set"]),
    ],
)
def test_terms_are_spotted_with_no_list(code, text, expected):
    language = language_for(code)
    assert words(term_spans(text, language, [Dictionary(language, [Entry("Zorb set")])]), text) == expected
