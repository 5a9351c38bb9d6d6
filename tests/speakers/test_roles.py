# ruff: noqa: E501
import pytest

from wardnote.language import LANGUAGES
from wardnote.note.speakers import Said
from wardnote.speakers.roles import suggest_roles

# Model-written. Each turn starts with its speaker's role, and a digit tells two of one role apart.
DIALOGUES = [
    ("ko", ["patient: 어젯밤부터 배가 아파요. 저는 잠도 못 잤어요.", "clinician: 어디가 제일 불편하세요. 약은 드셨나요.",
            "patient: 오른쪽이요. 체한 것 같아요.", "clinician: 제가 한번 눌러 볼게요. 진통제 드릴게요."]),
    ("ko", ["clinician1: 503호 인계 드리겠습니다. 바이탈 괜찮고 금식 유지 중입니다.", "clinician2: 항생제 오더는 났나요. 투여 시간은요.",
            "clinician1: 열 시에 투여했고 배액은 줄었습니다."]),
    ("ko", ["clinician: 식사는 잘 하셨나요. 언제부터 열이 나셨나요.", "relative: 저희 어머니가 어제부터 기운이 없으시더라고요.",
            "patient: 네.", "relative: 제가 딸인데 어머니는 귀가 어두우세요."]),
    ("vi", ["patient: Dạ tôi bị đau bụng từ tối qua, đau lắm.", "clinician: Bác có sốt không. Đau bao lâu rồi.",
            "patient: Tôi không sốt mà tôi thấy buồn nôn.", "clinician: Để tôi khám, bác nằm xuống nhé."]),
    ("vi", ["clinician1: Em bàn giao bệnh nhân giường 12, dẫn lưu ra ít.", "clinician2: Y lệnh mới thế nào, cần theo dõi gì."]),
    ("vi", ["relative: Mẹ tôi mệt mấy hôm nay, tôi là con gái.", "clinician: Cụ có ho không. Có dị ứng thuốc gì.",
            "relative: Mẹ tôi ho về đêm."]),
    ("fr", ["relative: Mon père est tombé, il ne mange plus.", "clinician: Depuis quand. Est-ce qu'il prend un traitement.",
            "relative: Depuis mardi, je suis sa fille."]),
    ("en", ["clinician1: Bed four was admitted overnight, obs are stable.", "clinician2: Is the patient afebrile. When are antibiotics due at."]),
    ("en", ["interpreter: The doctor asks where it hurts.", "interpreter: She says it is the knee. She says it is swollen.",
            "clinician: How long has it been like that. Any fever."]),
]  # fmt: skip


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("language", "turns"), DIALOGUES)
def test_roles_come_from_how_people_talk_and_not_from_who_starts(language, turns, order):
    said = [Said(*turn.split(": ", 1)) for turn in turns[::order]]
    roles = suggest_roles(said, LANGUAGES[language])
    # Someone who only says "yes" has given nothing away.
    expected = {each.speaker: "unknown" if each.text == "네." else each.speaker.rstrip("12") for each in said}
    assert roles == expected


def test_too_little_evidence_gives_unknown():
    said = [Said("A", "Hello."), Said("B", "Nice weather today.")]
    assert suggest_roles(said, LANGUAGES["en"]) == {"A": "unknown", "B": "unknown"}
