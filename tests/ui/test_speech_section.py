"""Choosing the speech model of a language."""

import pytest
from PySide6.QtTest import QTest

from support.speech import models_for_tests
from wardnote.errors import WardnoteError
from wardnote.speech.adapted import Adaptation, Errors
from wardnote.speech.folders import choose_model, model_for
from wardnote.store.audit import Wanted
from wardnote.ui.settings.speech import SpeechSection
from wardnote.workspace.administration.speech_models import switch_model
from wardnote.workspace.workspace import Workspace


@pytest.fixture
def models(home):
    """whisper-base under three names: as it is, as an adapted model, and damaged."""
    for name in ("base", "ward", "damaged"):
        (folder := home / "models" / name).mkdir(parents=True)
        for file in (models_for_tests() / "base").iterdir():
            if name != "damaged" or file.suffix == ".json":
                (folder / file.name).symlink_to(file)
    (home / "models/damaged/model.bin").write_bytes(b"half a download")
    Adaptation("base", "en", None, Errors(0.5, 0.1), Errors(0.2, 0.1)).save_in(home / "models/ward")
    choose_model("base")


def changes(workspace) -> list[str]:
    return [event.detail for event in workspace.audit.events(Wanted(deeds=["changed settings"]))]


def test_an_adapted_model_shows_its_verdict_and_is_switched_to_and_back(models, ward, sit_down):
    nurse = sit_down(ward.workspace)
    nurse.window.show_settings(SpeechSection)
    section = nurse.window.settings.section(SpeechSection)

    def switch(name: str) -> str:
        section.boxes["en"].setCurrentText(name)
        section.apply_button.click()
        nurse.wait_until(lambda: section.boxes["en"].isEnabled() and not section.apply_button.isEnabled())
        return section.outcome.message.text()

    nurse.wait_until(section.boxes["ko"].count)
    QTest.keyClicks(section.boxes["ko"], "w")
    assert "Not recommended for this language" in section.verdicts["ko"].text()
    section.boxes["ko"].setCurrentText("base")
    assert "Saved" in switch("ward")
    assert section.verdicts["en"].text().startswith("Recommended.")
    assert "terms 50.0% → 20.0%" in section.verdicts["en"].text()
    assert (model_for("en"), model_for("ko")) == ("ward", "base")
    assert "Not saved" in switch("damaged")
    assert section.boxes["en"].currentText() == "ward"
    assert "Saved" in switch("base")
    assert changes(ward.workspace) == ["speech model base for en", "speech model ward for en"]


def test_only_an_administrator_switches_and_never_in_the_middle_of_a_note(models, ward):
    station = ward.workspace.station
    nurse = Workspace(station, station.store.people.add("Sample nurse", ["nurse"]))
    with pytest.raises(WardnoteError, match="administrator"):
        switch_model(nurse, "en", "ward")
    ward.workspace._maker(ward.patient, "en", "microphone")()
    with pytest.raises(WardnoteError, match="still being transcribed"):
        switch_model(ward.workspace, "en", "ward")
    assert (model_for("en"), changes(ward.workspace)) == ("base", [])
