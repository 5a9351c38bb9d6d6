import soundfile
from click.testing import CliRunner

from wardnote.cli.mining import mine
from wardnote.note.transcript import Passage, Utterance
from wardnote.pipeline import Pipeline
from wardnote.terms.files import read_entries


def run(folder, manifest):
    (folder / "m.csv").write_text(manifest, encoding="utf-8")
    return CliRunner().invoke(mine, [str(folder / "m.csv"), "--language", "ko"])


def test_the_output_is_a_dictionary_file(tmp_path):
    result = run(tmp_path, "reference,text\nCubilac을 적용함,큐비락을 적용함\n")
    assert result.exit_code == 0
    (tmp_path / "mined.csv").write_text(result.stdout, encoding="utf-8")
    assert [entry.pair for entry in read_entries(tmp_path / "mined.csv")] == [("ko", "큐비락", "Cubilac")]


def test_audio_is_transcribed_and_a_bad_file_stops_nothing(tmp_path, monkeypatch):
    def hear_all(self, blocks, context, model):
        assert sum(map(len, blocks))
        yield Passage(Utterance("큐비락을 적용함"))

    monkeypatch.setattr("wardnote.cli.mining.ready_model", lambda name, language: "any")
    monkeypatch.setattr(Pipeline, "hear_all", hear_all)
    soundfile.write(tmp_path / "a.wav", [0.0] * 16_000, 16_000)
    result = run(tmp_path, "reference,audio\nCT,gone.wav\nCubilac을 적용함,a.wav\n")
    assert result.exit_code == 1
    assert "m.csv, row 2" in result.stderr
    assert "Cubilac,큐비락,1" in result.stdout
