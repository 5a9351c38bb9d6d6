import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support.numbers import IN_WORDS
from wardnote import check_edit
from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import name_key
from wardnote.lexicon.shipped import shipped_entries
from wardnote.lexicon.sound_alikes import neighbours
from wardnote.safety import guard

seeded = settings(derandomize=True, max_examples=150, deadline=None)
languages = st.sampled_from(list(LANGUAGES))


def verdict(language, marked_text, after, backing="none"):
    left, rest = marked_text.split("[")
    before, right = rest.split("]")
    return guard.check_edit(left + before + right, len(left), len(left + before), after, language, backing)


@pytest.mark.parametrize(
    ("language", "text", "after"),
    [
        ("ko", "[세프트리악손]을 투여함", "ceftriaxone"),
        ("ko", "[엔알에스] 3점", "NRS"),
        ("ko", "[십사] 단위", "14"),
        ("ko", "[영점이오] 밀리그램", "0.25"),
        ("ko", "5[마이크로그램]을", "mcg"),
        ("ko", "[배액관유지] 중", "배액관 유지"),
        ("ko", "약을 [다려] 드림", "달여"),
        ("vi", "tiêm [mê rô pê nem] ngay", "meropenem"),
        ("vi", "[hai mươi lăm] viên", "25"),
        ("vi", "[không phẩy năm] mg", "0,5"),
        ("vi", "vết mổ [xưng] đỏ", "sưng"),
        ("fr", "sous [amio darone] depuis", "amiodarone"),
        ("fr", "[quatre-vingt-douze] ans", "92"),
        ("fr", "de l'[heparine]", "héparine"),
        ("en", "on [van comb ice in] now", "vancomycin"),
        ("en", "[point five] mg", "0.5"),
        ("en", "for an [M R I] scan", "MRI"),
        ("en", "a swollen [vain] today", "vein"),
        ("ko", "[십]일 동안", "10"),
        ("ko", "[삼] 점 이하", "3"),
        ("ko", "[오투] 2리터", "O2"),
    ],
)
def test_the_same_thing_in_other_letters_is_allowed(language, text, after):
    assert verdict(language, text, after).allowed


@pytest.mark.parametrize("backing", ["none", "listed", "audio", "taught"])
@pytest.mark.parametrize(
    ("language", "text", "after"),
    [
        ("ko", "[십사] 단위", "40"),
        ("ko", "5[밀리] 투여", "mg"),
        ("ko", "10[유닛] 투여", "U"),
        ("ko", "10[유닛] 투여", "IU"),
        ("ko", "[하이포나트레미아] 있음", "hypernatremia"),
        ("ko", "[도파민] 주입", "dobutamine"),
        ("ko", "[타이레놀] 복용", "acetaminophen"),
        ("ko", "[비아이디]로 복용", "TID"),
        ("ko", "[좌측] 팔", "우측"),
        ("ko", "통증 [없음]", "있음"),
        ("ko", "[안 먹음]", "먹음"),
        ("vi", "50 mi cờ rô [gam]", "g"),
        ("vi", "[không] đau", "có"),
        ("vi", "[một trăm hai] ml", "102"),
        ("fr", "Il présente une [dysphasie] depuis", "dysphagie"),
        ("fr", "il n'a [pas] mal", "très"),
        ("fr", "[1,500] mg", "1500"),
        ("en", "give [1.5] mg", "15"),
        ("en", "give 1[.]5 mg", ""),
        ("en", "give [1 5] mg", "15"),
        ("en", "give twenty [five] mg", "5"),
        ("en", "give 5 [mg]", "Mg"),
        ("en", "the [right] leg", "write"),
        ("en", "[no] pain", "know"),
        ("fr", "un gros [foie]", "foi"),
        ("ko", "결과 [비정상] 확인", "정상"),
        ("en", "no[,] pain", ""),
        ("en", "on [hydralazine]", "hydroxyzine"),
        ("en", "on [dopamine drip] now", "dobutamine drop"),
        ("en", "takes [two] tablets", "to"),
        ("en", "stable[]", " and well"),
        ("en", "[a typical] pain", "atypical"),
        ("fr", "[la symétrie] du visage", "l'asymétrie"),
        ("fr", "au [dessus] du genou", "dessous"),
        ("en", "[not able] to walk", "notable"),
        ("en", "base excess [- 5]", "-5"),
        ("en", "gave [Solu]-Medrol", "Depo"),
        ("en", "hep [B]", "C"),
        ("en", "warfarin [stopped]", "started"),
        ("ko", "[논텐더] 복부", "tender"),
        ("ko", "[아라씨] 투여", "Ara-C2"),
        ("ko", "[오전] 투약", "오후"),
        ("ko", "[세포] 검사", "3포"),
        ("ko", "[비타민 디] 복용", "vitamin B"),
        ("ko", "[메토프롤롤] 복용", "metoprolol XL"),
        ("ko", "[디클로페낙 나트륨] 투여", "diclofenac"),
        ("ko", "[로바스타틴] 복용", "rosuvastatin"),
        ("en", "gave [Inderal 40] mg", "Inderal40"),
        ("fr", "2 [cinq cents] mg", "500"),
        ("en", "5 [mU] a minute", "MU"),
        ("en", "[zero five] mg", "05"),
        ("en", "the pain is [now here]", "nowhere"),
        ("en", "for a [week]", "weak"),
        ("en", "it will [heal] soon", "heel"),
        ("fr", "le tissu est [sain]", "sein"),
        ("ko", "[배] 통증", "베"),
        ("ko", "[십일] 동안", "11"),
        ("ko", "[만 오] 세", "10005"),
        ("vi", "[mười năm] nay", "15"),
        ("vi", "[một phẩy năm nghìn] đơn vị", "1,5000"),
        ("fr", "[un virgule cinq millions] UI", "1,5000000"),
    ],
)
def test_a_changed_fact_is_refused_whatever_backs_it(language, text, after, backing):
    refusal = verdict(language, text, after, backing)
    assert not refusal.allowed
    assert refusal.reason


@pytest.mark.parametrize(
    ("language", "text", "after"),
    [
        ("ko", "[발열] 있음", "fever"),
        ("ko", "[도파민 인퓨전] 중", "dobutamine infusion"),
        ("ko", "[카테터를] 제거", "catheter"),
        ("en", "[a symptomatic] patient", "asymptomatic"),
        ("en", "[no war faring] given", "warfarin"),
        ("en", "a small [pill]", "peel"),
        ("en", "on [ganciclovyr]", "acyclovir"),
    ],
)
def test_what_cannot_be_shown_safe_is_refused(language, text, after):
    assert not verdict(language, text, after).allowed


@pytest.mark.parametrize("backing", ["listed", "audio"])
def test_backing_does_not_turn_an_ordinary_word_into_its_neighbour(backing):
    assert not verdict("vi", "đau [tai]", "tay", backing).allowed


def test_a_taught_pair_is_excused_from_sounding_alike():
    assert not verdict("ko", "[소변줄] 유지", "Foley").allowed
    assert verdict("ko", "[소변줄] 유지", "Foley", "taught").allowed


def test_an_edit_outside_the_text_or_of_great_length_is_refused():
    assert not check_edit("abc", 2, 9, "x", "en").allowed
    assert not check_edit("word " * 99, 0, 400, "word", "en").allowed


@seeded
@given(languages, st.integers(1, 999), st.integers(1, 999))
def test_number_words_become_only_their_own_digits(language, said, written):
    text = f"[{IN_WORDS[language](said)}] mg"
    assert verdict(language, text, str(said)).allowed
    assert verdict(language, text, str(written)).allowed == (said == written)


@seeded
@given(languages, st.data())
def test_a_spoken_unit_becomes_only_its_own_symbol(code, data):
    units = LANGUAGES[code].units
    symbol, other = data.draw(st.sampled_from(list(units))), data.draw(st.sampled_from([*units, "U", "IU"]))
    text = f"5 [{data.draw(st.sampled_from(units[symbol]))}]"
    assert verdict(code, text, other, "taught").allowed == (symbol == other)


@seeded
@given(st.sampled_from([e for e in shipped_entries("ko") if e.heard and neighbours(e.term)]), st.data())
def test_a_drug_never_becomes_its_neighbour(entry, data):
    neighbour = data.draw(st.sampled_from(neighbours(entry.term)))
    assume(neighbour not in [e.term for e in shipped_entries("ko") if e.heard == entry.heard])
    assume(name_key(neighbour) != name_key(entry.term))
    assert not verdict("en", f"gave [{entry.term}] today", neighbour, "taught").allowed
    assert not verdict("ko", f"[{entry.heard}] 투여함", neighbour).allowed


@seeded
@given(
    st.sampled_from([e for e in shipped_entries("ko") if e.heard and e.category == "drug"]),
    st.sampled_from(["{} 5 mg", "no {}", "{} IV", "{} bid", "left {}", "{}2", "{} 안", "non-{}"]),
    st.sampled_from(["none", "listed", "audio", "taught"]),
)
def test_no_fact_can_ride_along_with_a_right_restoration(entry, addition, backing):
    assert not verdict("ko", f"[{entry.heard}] 투여함", addition.format(entry.term), backing).allowed


@seeded
@given(languages, st.text(max_size=25), st.text(max_size=10), st.data())
def test_any_text_gets_a_verdict_and_never_loses_a_digit(language, text, after, data):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, len(text)))
    if check_edit(text, start, end, after, language).allowed:
        assert [*filter(str.isdigit, text[start:end])] == [*filter(str.isdigit, after)]
