"""The few words around an exported note. They go into the chart, so they are in the note's language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Captions:
    # Always holds DRAFT, so that one search finds every draft.
    draft: str = "DRAFT, not signed"
    bed: str = "Bed"
    event: str = "Time of event"
    dictated: str = "Dictated"
    signed: str = "Signed"
    addendum: str = "Addendum"
    reason: str = "Reason"
    moved: str = "Moved from another patient."


_BY_LANGUAGE = {
    "ko": Captions(
        "초안(DRAFT), 서명 전", "병상", "발생 시각", "구술", "서명", "추가 기록", "사유",
        "다른 환자의 기록에서 옮김.",
    ),
    "vi": Captions(
        "BẢN NHÁP (DRAFT), chưa ký", "Giường", "Thời điểm sự việc", "Ghi âm", "Đã ký", "Bổ sung", "Lý do",
        "Chuyển từ người bệnh khác.",
    ),
    "fr": Captions(
        "BROUILLON (DRAFT), non signé", "Lit", "Heure de l’événement", "Dicté", "Signé", "Addendum", "Motif",
        "Note déplacée depuis un autre patient.",
    ),
}  # fmt: skip


def captions_for(language: str) -> Captions:
    return _BY_LANGUAGE.get(language, Captions())
