from support.text import corrected


def test_any_number_of_terms_can_run_together():
    assert corrected("유린아웃풋" * 700, "ko") == " ".join([corrected("유린아웃풋", "ko")] * 700)
