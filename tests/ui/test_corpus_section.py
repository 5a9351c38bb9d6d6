from PySide6.QtWidgets import QFileDialog

from support.corpus import dictate, rows_in
from wardnote.ui.settings.corpus import CorpusSection


def test_exporting_asks_first_can_be_stopped_and_says_what_was_left_out(sit_down, ward, tmp_path):
    dictate(ward.workspace, "Slept well.", "Quenby ate.", "Pain.", typed={2: "No pain."})
    nurse = sit_down(ward.workspace)
    nurse.window.show_settings(CorpusSection)
    section = nurse.window.findChild(CorpusSection)

    def export(verb: str) -> None:
        section.export_button.click()
        [dialog] = [each for each in section.findChildren(QFileDialog) if each.isVisible()]
        dialog.fileSelected.emit(str(tmp_path))
        dialog.reject()
        nurse.answer(verb)

    export("Cancel")
    assert section.export_button.isEnabled() and not any(tmp_path.iterdir())
    export("Export")
    nurse.wait_until(lambda: any(tmp_path.iterdir()))
    section.stop_button.click()
    nurse.wait_until(lambda: not any(tmp_path.iterdir()))

    export("Export")
    nurse.wait_until(section.export_button.isEnabled)
    [folder] = tmp_path.iterdir()
    assert [row["reference"] for row in rows_in(folder)] == ["Slept well."]
    assert str(folder) in section.verdict.message.text()
    assert "a name or an ID: 1" in section.report.text() and "in review: 1" in section.report.text()
