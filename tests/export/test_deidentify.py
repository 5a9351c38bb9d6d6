import pytest

from wardnote.export.deidentify import find_identifiers, masked


@pytest.mark.parametrize(
    ("language", "known", "text", "expected"),
    [
        ("ko", ["김민수"], "김민수님은 민수가, 민수야, 김 민수", "[NAME]님은 [NAME]가, [NAME]야, [NAME]"),
        (
            "ko",
            [],
            "박지은 간호사가 이 선생님께. 박지은은 퇴근",
            "[NAME] 간호사가 이 선생님께. [NAME]은 퇴근",
        ),
        ("ko", [], "최영호 환자, 김 교수님", "[NAME] 환자, [NAME] 교수님"),
        ("ko", [], "900101-1234567, 010-1234-5678로", "[ID], [PHONE]로"),
        ("ko", [], "1950년 3월 2일생, 생년월일은 500302", "[BIRTH-DATE]생, 생년월일은 [BIRTH-DATE]"),
        ("ko", ["12"], "12번 침상, 12mg, 12 밀리그램, 120/12", "[ID]번 침상, 12mg, 12 밀리그램, 120/12"),
        ("vi", ["Nguyễn Văn Hùng"], "nguyen van hung; Hùng, Hung, Hưng", "[NAME]; [NAME], [NAME], Hưng"),
        ("vi", [], "Bác sĩ Trần Thị Lan khám, sinh năm 1950", "Bác sĩ [NAME] khám, sinh năm [BIRTH-DATE]"),
        ("vi", [], "CCCD 001099012345, 0912 345 678", "CCCD [ID], [PHONE]"),
        ("fr", ["Hélène Dupont"], "DUPONT Helene, le fils d'Hélène", "[NAME], le fils d'[NAME]"),
        ("fr", [], "Mme Le Gall, née le 1er février 1950", "Mme [NAME], née le [BIRTH-DATE]"),
        ("fr", [], "+33 6 12 34 56 78 ou 2 55 08 14 168 025 38", "[PHONE] ou [ID]"),
        ("en", ["Will Smith", "A-1234"], "Will will call, a 1234", "[NAME] will call, [ID]"),
        ("ko", ["김철수B"], "김철수가 B형 간염", "[NAME]가 B형 간염"),
        ("ko", ["김철수(A)"], "김철수가 옴", "[NAME]가 옴"),
        ("ko", ["김철수 아기"], "김철수가 옴", "[NAME]가 옴"),
        ("ko", ["김철수 (Kim Chulsoo)"], "철수가, Kim Chulsoo", "[NAME]가, [NAME]"),
        ("en", ["John Smith 2"], "John Smith 2 mg. Smith slept.", "[NAME] 2 mg. [NAME] slept."),
        ("en", ["12345678"], "12345678 L knee, 12345678L knee", "[ID] L knee, [ID]L knee"),
        ("en", ["12345678"], "12,345,678 or 123.456.78", "[ID] or [ID]"),
        ("en", ["12345"], "12345.6 mg, 112345 mg", "12345.6 mg, 112345 mg"),
        ("vi", ["Trần Văn An"], "anh an ngủ, anh ăn, an toàn", "anh [NAME] ngủ, anh ăn, an toàn"),
        ("fr", ["Hélène Dupont"], "vu dupont ce matin", "vu [NAME] ce matin"),
        ("en", ["Amy Ng"], "mrs ng had 5 ng", "mrs [NAME] had 5 ng"),
        ("fr", [], "madame d'Artois dort", "madame d'[NAME] dort"),
        ("fr", ["Marie d'Artois"], "madame d’Artois, Artois", "madame [NAME], [NAME]"),
        ("en", ["2"], "Bed 2 had 2 tablets", "Bed [ID] had 2 tablets"),
        ("en", [], "Dr. O'Brien came. O'Brien left.", "Dr. [NAME] came. [NAME] left."),
        ("en", [], "a.b@example.org, (212) 555-0100, DOB: 03/02/1950", "[EMAIL], [PHONE], DOB: [BIRTH-DATE]"),
    ],
)
def test_identifiers_are_masked(language, known, text, expected):
    assert masked(text, find_identifiers(text, language, known)) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Penicillin 100000000 units, then 100 200 1000 mg on 03/02/2024. Give 5 mg, 5.5 mL, 0.5 g."),
        ("en", "Took 5 tablets at 5:30, pain 5/10. MS Contin given. Told the doctor. Heparin stopped."),
        ("ko", "담당 간호사가 어머님과 고혈압 환자를 정형외과 선생님께 인계함. 5 mg 투여"),
        ("fr", "Le docteur passe. Héparine 25 000 UI."),
    ],
)
def test_doses_and_ordinary_words_are_left(language, text):
    assert find_identifiers(text, language, ["5", "", " "]) == []


def test_a_finding_can_be_unticked():
    text = "Mr Foley has a Foley; call Anna on 212-555-0100."
    findings = find_identifiers(text, "en", ["Anna"])
    assert [(each.text, each.kind, len(each.spans)) for each in findings[:2]] == [
        ("Foley", "name", 2),
        ("Anna", "name", 1),
    ]
    assert masked(text, findings[1:]) == "Mr Foley has a Foley; call [NAME] on [PHONE]."


def test_the_letters_of_an_id_or_a_bed_are_no_name():
    text = "ICU 3 stays in ICU. Her ID is 778899."
    findings = find_identifiers(text, "en", [], ["ID-778899", "ICU 3"])
    assert masked(text, findings) == "[ID] stays in ICU. Her ID is [ID]."
