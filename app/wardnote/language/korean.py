"""Korean."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from typing import Any

from wardnote.language.base import DIGITS, Language, table
from wardnote.language.english import English
from wardnote.language.hangul import as_spoken, fits_a_loanword, is_hangul, syllable_sounds
from wardnote.language.korean_numbers import NUMBER, value_of
from wardnote.note.transcript import Span

_PARTICLE = (
    "이|가|은|는|을|를|도|만|의|에|에서|에게|으?로|으?로서|으?로써|와|과|이?랑|이?나|부터|까지|보다|처럼|마다|밖에"
    "|조차|대로|뿐|씩|당|째|쯤|짜리|들|요"
)
# After a short form, a one-syllable suffix more likely makes another word: 오투약 is not O2 and 약.
_SUFFIX = (
    "중|후|전|(?<=[가-힣]{2})[시상]|(?<=[가-힣]{3})[용측쪽내약액제관실팀술량값정주]"
    "|부위|검사|결과|수치|주사|환자|양상|상태|정도|가량|이상|이하"
)
_VERB = (
    "(?:하|해|했|함|한|할|합|되|돼|됐|됨|된|될|됩|시키|시켜|시켰|시킴|시킨|받|없|있|드[리림렸])[가-힣]{0,6}"
    "|이?(?:며|고|라|라고|라서|라며|라는|란|면|다|지만|어서|므로|니|니까|던)|(?:이었|였)[가-힣]{1,4}"
    "|임[을이에]?|인|인데|인지|일|입니다|이에요|예요"
)
_END = rf"(?:{_SUFFIX})?(?:{_PARTICLE}){{0,3}}(?:{_VERB})?(?![가-힣])"
_COUNTER = (
    "회|번|차례|정(?!도)|알|개|포|앰플|바이알|팩|방울|시간|시|분|초|일|주|개월|년|도|점|세|살|명|퍼센트|프로"
)

_WORD = re.compile(r"[가-힣]+|[^\W가-힣]+")
# Kiwi's tags for verbs, adjectives and adverbs, and for endings, particles, the copula and suffixes.
_VERB_TAGS, _GRAMMAR_TAGS = ("VV", "VA", "VX", "MA"), ("E", "J", "VC", "XS")
# On the Zipf scale, as common as a word can be.
_AS_COMMON_AS_GRAMMAR = 7.0


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    # Its optional dictionaries take seconds to load, and would make drug names look like ordinary words.
    return Kiwi(num_workers=1, load_default_dict=False, load_typo_dict=False, load_multi_dict=False)


@lru_cache(maxsize=4)
def _morphemes(text: str) -> tuple[list[int], list[Any]]:
    tokens = _kiwi().tokenize(text)
    return [token.end for token in tokens], tokens


def _morphemes_in(text: str, start: int, end: int) -> list[Any]:
    ends, tokens = _morphemes(text)
    first = bisect_right(ends, start)
    return [token for token in tokens[first : first + 2 * (end - start)] if token.start < end]


class Korean(Language):
    code = "ko"
    writes_latin = False
    borrows_from = ("en",)
    same_sounds = {"f": "p", "v": "b", "r": "l", "z": "j", "θ": "t"}
    close_sounds = {
        "nŋ": 0.3,
        "sj": 0.4,
        "tc": 0.5,
        "ph": 0.5,
        "oə": 0.25,
        "aə": 0.25,
        "ae": 0.35,
        "ei": 0.35,
    }
    # Older spellings came through German and Japanese: 치 for "thi" and "ti", 겐 for "gen".
    readings = "th: t|s|c|d; ti: ti|tai|ci*; tia: tia|sia|sya|sie|syə; g!: g|k; b!: b|p; d!: d|t; sh: s|sy|si|sw; f: f|h*|hu*|hw*; x: ks|gz|z|kc|kj|s*; c$: k; di: di|dai|ji*"
    letter_names = table("""
        A: 에이; B: 비; C: 씨|시; D: 디; E: 이; F: 에프; G: 지|쥐; H: 에이치|에취|에치; I: 아이; J: 제이; K: 케이; L: 엘;
        M: 엠; N: 엔; O: 오; P: 피; Q: 큐; R: 알|아르; S: 에스; T: 티; U: 유; V: 브이; W: 더블유; X: 엑스; Y: 와이; Z: 제트;
        0: 제로|영; 1: 원|일; 2: 투|이; 3: 쓰리|스리|삼; 4: 포|사; 5: 파이브|오; 6: 식스|육; 7: 세븐|칠; 8: 에이트|팔;
        9: 나인|구; 10: 텐|십; 12: 트웰브|십이
    """)
    longest_split, strange_run = 3, 1
    commonest_mishearing, slack = 3.5, 0.52

    units = table("""
        mg: 밀리그램|밀리그람|미리그램|미리그람|엠지; mcg: 마이크로그램|마이크로그람|엠씨지; g: 그램|그람;
        kg: 킬로그램|킬로그람|키로그램|키로그람; mL: 밀리리터|미리리터|엠엘; L: 리터; dL: 데시리터; cc: 씨씨|시시;
        mEq: 밀리이큐|미리이큐|엠이큐|밀리이퀴발란트|밀리이퀴벌런트|밀리당량; mmol: 밀리몰|미리몰;
        mmHg: 밀리미터에이치지|밀리미터머큐리|밀리미터수은주|엠엠에이치지; cmH2O: 센티미터에이치투오|센티미터워터;
        mm: 밀리미터|미리미터; cm: 센티미터|센치미터|센티|센치; Fr: 프렌치; gauge: 게이지; Gy: 그레이; cGy: 센티그레이;
        kcal: 킬로칼로리|키로칼로리; gtt: 가트; unit: 유닛|유니트;
        mg/dL: 밀리그램퍼데시리터; g/dL: 그램퍼데시리터; mg/kg: 밀리그램퍼킬로그램; mL/hr: 밀리리터퍼아워;
        cc/hr: 씨씨퍼아워|시시퍼아워; L/min: 리터퍼미닛; mcg/kg/min: 마이크로그램퍼킬로그램퍼미닛
    """)
    partial_units = ("밀리", "미리", "마이크로")
    not_units = "그[램람] ?(?:양성|음성|염색|포지티브|네거티브|스테인)|그레이 ?(?:색|컬러)"
    ending = rf"(?![a-zA-Z]){_END}"
    atom = rf"[가-힣]|[^\W\d_가-힣]+|{DIGITS}"
    counters = rf"(?:{_COUNTER}){_END}"
    number_words = (
        NUMBER
        # The 일 of "십일 동안" means days, and the 이 of "삼 점 이하" opens the next word.
        + rf"(?!(?<=일) ?(?:동안|간|째|뒤|후|전)(?={_END})|(?<=이)[상하내])"
    )
    unsure_numbers = "[일이삼사오육칠팔구백천만영열한두세네쉰]|이만|사이|오만|구이|하나"
    negations = (
        r"(?<![가-힣])안(?=[ 됨되돼됐함하했먹좋잤줌줬]|아[프픔파팠픈]|보[이임여였인]|들[리림려렸]|나[오옴와왔]|드[시심셨])"
        r"|(?<![가-힣])(?:못|[노논](?= )|미(?=시행|실시|투여|복용|확인|관찰))"
        r"|않|없|아[니님닌닙]|금지|불가|음성|(?<=지 )[말마](?=[고라세도십])"
    )
    sides = (
        r"왼|오른|[좌우양] ?측|양쪽|(?<![가-힣])(?:레프트|라이트(?= )"
        rf"|[좌우양](?= ?[상중하](?:복부|엽|지)|안{_END}|폐)|[좌우](?= ))"
    )
    health_words = rf"(?<![가-힣])(?:배|입|목|폐|뇌|턱|혀|무릎|체중|가래|설사){_END}"
    routes_and_times = (
        r"경구|정맥|근육|피하|피내|설하|직장|식[전후간]|취침|아침|점심|저녁|매일|격일|[고저](?=혈|체온|산소|칼|나트)|양성"
        r"|오[전후]|매주|중단|보류|[증감]량|서방|(?<![가-힣])[전후](?![가-힣])"
    )
    corrections = "아니[고라요다지야네]?|아니아니|아 아니|아닙니다|정정|죄송[가-힣]*|말고|잘못 말했[가-힣]*"
    fillers = "[어음아그저]|그러니까"
    stock_phrases = r"시청해 ?주셔서 ?감사합니다|구독과 ?좋아요|좋아요와 ?구독|다음 ?영상에서|[A-Z]{3} ?뉴스|자막 ?(?:제공|by)"
    # 씨 is also the letter C.
    title_after_name = r" ?(?:님|씨(?![씨티비피알엠디엘]|에[이스프]|케이|브이|엔에스|오[투피]|라인)|선생님|교수님|간호사|여사)"
    full_name = (
        "[김이박최정강조윤장임한오서신권황안송류홍] ?[가-힣]?[수희영민준호진현숙자순철훈은연우미혜경석]"
    )
    role_names = {
        "clinician": "의료진",
        "patient": "환자",
        "relative": "보호자",
        "interpreter": "통역",
        "unknown": "화자",
    }
    role_cues = {
        # Clinicians speak of the patient with the honorific 시, and offer what they will do.
        "clinician": (
            "(?<!녕하)(?<!주)세요|[시셨]나요|신가요|셨어요(?<!오셨어요)|시죠|드릴게요|드리겠|볼게요|보겠습니다|시면 (?:됩니다|돼요|안 )|언제부터"
            "|어디가|환자분|보호자분|\\d호|번 환자|인계|오더|투여|처방|바이탈|배액|노티|금식|섭취량|유지 중"
        ),
        "patient": (
            "저는|제가|저도|아파요|아파서|아프고|아픈데|아팠|쑤[셔시]|어지러워|메스꺼|답답해|힘들어요|잤어요|먹었어요|것 같아요"
            "|되나요|돼요\\?|선생님"
        ),
        "relative": "(?:저희|우리) ?(?:어머니|아버지|엄마|아빠|남편|아이|애)|(?:어머니|아버지|엄마|아빠|남편|아내|집사람)[가이는은께]|(?:딸|아들|며느리)(?:이에요|입니다|인데)|시더라고요|못 [드주][가-힣]*[세셨]",
        "interpreter": "[다라냐]고 (?:하십니다|하세요|합니다|하시네요|물어보십니다|물으십니다)|[대래]요",
    }
    clinical_cues = (
        "환자|투여|투약|처방|복용|주입|주사|삽입|제거|교환|소독|배액|배뇨|소변|대변|통증|호소|수술|검사|혈압|맥박|호흡|체온|상처|부위"
        "|병실|침상|보호자|당직|주치의|시행|측정|관찰|채혈|수액|항암|퇴원|입원|[함됨음임림]\\.?$"
    )

    _english = English()

    def sounds(self, word: str) -> str:
        return "".join(map(syllable_sounds, word)) if is_hangul(word) else self._english.sounds(word)

    def pronounce(self, words: str) -> str:
        return as_spoken(words)

    def number_value(self, words: str) -> str | None:
        return value_of(words)

    def could_be_foreign(self, atom: str) -> bool:
        return not is_hangul(atom) or fits_a_loanword(atom)

    def starts_word(self, text: str, start: int) -> bool:
        if start == 0 or not text[start - 1].isalnum():
            return True
        if not is_hangul(text[start]):
            return is_hangul(text[start - 1]) or super().starts_word(text, start)
        return not is_hangul(text[start - 1]) and not self.may_end_at(text, start)

    def frequency(self, word: str) -> float:
        return super().frequency(word) if is_hangul(word) else self._english.frequency(word)

    def commonness(self, text: str, span: Span) -> float:
        """That of the most ordinary word in the span, since a split term has no ordinary parts."""
        words = _WORD.finditer(text, span.start, span.end)
        return max(self._word_commonness(text, *word.span()) for word in words)

    def _word_commonness(self, text: str, start: int, end: int) -> float:
        word = text[start:end]
        covering = _morphemes_in(text, start, end) if is_hangul(word) else []
        if covering and covering[0].oov and " " in covering[0].form:
            return self._word_commonness(word, 0, len(word))  # Kiwi ran an unknown word into this one.
        if not covering or any(token.oov for token in covering):
            return self.frequency(word.lower())
        first = covering[0]
        is_one_word = all(token.tag.startswith(_GRAMMAR_TAGS) for token in covering[1:])
        if (is_one_word and first.tag.startswith(_VERB_TAGS)) or (len(covering) == 1 and first.end > end):
            return _AS_COMMON_AS_GRAMMAR
        stem = self.frequency(first.form) if is_one_word and first.len > 1 else 0
        # Kiwi cuts an unknown loanword into scraps that its language model finds most unlikely.
        likelihood = (sum(token.score for token in covering) + 24) / 2.8
        return float(min(5.9, max(likelihood, stem, self.frequency(word))))
