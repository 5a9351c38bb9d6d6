from support.text import corrected
from wardnote.language import language_for
from wardnote.terms.mining import Sample, mine


def test_any_number_of_terms_can_run_together():
    assert corrected("유린아웃풋" * 700, "ko") == " ".join([corrected("유린아웃풋", "ko")] * 700)


def test_every_repeat_in_a_long_reference_is_mined():
    [mined] = mine([Sample("Foley 제거 " * 500, "폴리 제거 " * 500)], language_for("ko"))
    assert (mined.entry.heard, mined.entry.term, mined.count) == ("폴리", "Foley", 500)
