import pytest

from support.speech import models_for_tests, speak
from support.text import corrected, marked, passage_for
from wardnote.lexicon.entry import Entry
from wardnote.pipeline import Context, Pipeline


@pytest.mark.parametrize(
    ("language", "text", "term"),
    [
        ("ko", "타시멜테온을 복용함", "tasimelteon"),
        ("ko", "메로패넴 투여함", "meropenem"),
        ("vi", "dùng đa bi ga tran mỗi ngày", "dabigatran"),
        ("fr", "sous amio da rhône depuis mars", "amiodarone"),
        ("fr", "une dose de céfa zoline", "céfazoline"),
        ("en", "started on lora tadeen today", "loratadine"),
    ],
)
def test_an_unlisted_form_is_found_by_its_sound_and_is_never_sure(language, text, term):
    [edit] = passage_for(text, language).edits
    assert (edit.after, edit.tier, edit.source) == (term, "check", "sound")
    assert len(edit.choices) <= 3


def test_a_formulary_with_only_english_names_is_enough():
    assert (
        corrected("벨로트락신도 복용함", "ko", [Entry("Velotraxin", category="drug")])
        == "Velotraxin도 복용함"
    )


@pytest.mark.parametrize(
    ("language", "text", "heard"),
    [("ko", "젤시클로비르 투여함", "젤시클로비르"), ("en", "on zelciclovir", "zelciclovir")],
)
def test_a_drug_that_no_list_has_is_marked_and_not_turned_into_its_neighbour(language, text, heard):
    passage = passage_for(text, language)
    assert (passage.edits, marked(passage, "unknown-name")) == ((), [heard])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Continue aciclovir and prednisolone for the oedema"),
        ("en", "Mrs Lorazepa is here with crampy pain"),
        ("fr", "Arrêt de l'héparine et de la vancomycine"),
        ("vi", "tiêm morphin và ceftriaxon"),
        ("ko", "점심은 절반 정도 드셨고 산책을 다녀오심"),
    ],
)
def test_valid_words_and_names_are_left_alone(language, text):
    assert passage_for(text, language).edits == ()


def test_the_audio_settles_a_name_that_the_spelling_cannot(monkeypatch):
    monkeypatch.setenv("WARDNOTE_MODELS", str(models_for_tests()))
    drugs = ["vancomycin", "metronidazole", "ondansetron", "levothyroxine", "pantoprazole", "carbamazepine"]
    pipeline, context = Pipeline(), Context("en")
    edits = []
    for drug in drugs:
        passages, _ = pipeline.hear(
            speak(f"She was given {drug} at noon."), context, "base", start_s=0, more=False
        )
        edits += [(edit.after.lower() == drug, edit.step) for passage in passages for edit in passage.edits]
    assert (True, "audio") in edits
    assert all(is_right for is_right, _ in edits)


def test_some_pieces_of_a_hyphenated_name_are_not_taken_for_another_drug():
    assert "acyline" not in corrected("Give MX-A-Cylin 500 mg.", "en")
    assert "loratadine" in corrected("started on lora-ta-deen today", "en")
