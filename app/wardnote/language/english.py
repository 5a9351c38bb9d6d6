"""English."""

import re

from anyascii import anyascii
from text_to_num import alpha2digit

from wardnote.language.base import Language, rewriter, table, whole

_LONG = r"(?=[^aeiouwxy\W]e[sd]?$)"  # The vowel of "take", "line" and "drone".
# A doubled vowel is a long one, which only homophones need to tell from the short.
_SOUNDS = rewriter(rf"""
    ^kn>n ^wr>r r?rh>r ^ps>s ^x>z mb$>m eigh>ei igh>ai [ao]ugh(?=t)>oo ough>ou gh>G tch>c sch>sk ch(?=[lr])>k [cs]h>c
    [ts]ion>cən ph>f th>θ wh>w ck>k qu>kw x>ks dge?>j sc(?=[eiy])>s cc(?=[eiy])>ks c(?=[eiy])>s c>k
    ge$>j g(?=[eiy])>j ng(?![aeiouyr])>ŋ
    ee>ii ea>ii (?<=^[^aeiou])(?:ie|y|ye)$>ai (?<=^[^aeiou]{{2}})(?:ie|y)$>ai ^eye>ai ^i$>ai ie>ii ey$>ii
    oo>uu ue$>uu ew>uu a[iy]>ei ei>ei oa>ou oh>ou ow>ou oe$>ou a[uw]>oo ou>au uh>ə ah>a o[iy]>oi
    a{_LONG}>ei [iy]{_LONG}>ai o{_LONG}>ou u{_LONG}>uu e{_LONG}>ii
    (?<=^[^aeiou])e$>ii (?<=^[^aeiou]{{2}})e$>ii (?<=\w)e$> (?<=[aeiou][^aeioutdscxzg])e(?=[sd]$)>
    [eiu]r(?![aeiouyr])>əR r(?![aeiouyr])>R u(?=[^aeiouy](?:[^aeiouy]|$))>ə y(?![aeiou])>i
""")


_AMERICAN = rewriter("our>or [ao]e>e is(?=e|ation)>iz re$>er")


def spelt_number(words: str, code: str) -> str | None:
    digits = alpha2digit(words.lower(), code, threshold=0).replace(",", ".")
    return digits if re.fullmatch(r"(0|[1-9]\d*)(\.\d+)?", digits) else None


_NUMBER = whole(
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million"
)


class English(Language):
    code = "en"
    borrows_from = ("ko",)
    lends_brands = True
    same_sounds = {"θ": "t"}
    close_sounds = {
        "sz": 0.1,
        "td": 0.4,
        "gj": 0.3,
        "nŋ": 0.3,
        "ae": 0.25,
        "ei": 0.25,
        "ao": 0.3,
        "ou": 0.3,
        "ai": 0.4,
    }
    letter_names = table("""
        A: a|ay; B: b|bee; C: c|see|cee; D: d|dee; E: e; F: f|eff; G: g|gee; H: h|aitch; I: i|eye; J: j|jay;
        K: k|kay; L: l|el; M: m|em; N: n|en; O: o|oh; P: p|pee|pea; Q: q|cue|queue; R: r|are|ar; S: s|ess;
        T: t|tee|tea; U: u|you; V: v|vee; W: w|double you; X: x|ex; Y: y|why; Z: z|zee|zed;
        0: zero; 1: one; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 8: eight; 9: nine; 12: twelve
    """)

    units = table("""
        mg: milligram|milligrams; mcg: microgram|micrograms; g: gram|grams; kg: kilogram|kilograms;
        mL: milliliter|milliliters|millilitre|millilitres; L: liter|liters|litre|litres;
        mEq: milliequivalent|milliequivalents; mmol: millimole|millimoles;
        mmHg: millimeters of mercury|millimetres of mercury;
        mm: millimeter|millimeters|millimetre|millimetres; cm: centimeter|centimeters|centimetre|centimetres;
        unit: unit|units
    """)
    partial_units = ("milli", "micro", "mil", "mils", "mill", "mills", "mics", "mikes")
    not_units = "gram[ -](?:negative|positive|stain)"
    units_in_words = frozenset({"L", "unit"})
    number_words = rf"(?:\bpoint |\ba (?=hundred|thousand))?{_NUMBER}(?:(?:[ -]|(?<=[d]) and | point )(?:{_NUMBER}|oh\b))*(?: and a half)?"
    unsure_numbers = "one"
    counters = whole(r"(?:tablet|capsule|puff|drop|dose|time|hour|minute|day|week|month|year|percent)s?")
    negations = whole(
        r"no|not|never|none|nor|nil|neither|nothing|nowhere|nobody|without|cannot|den(?:y|ies|ied|ying)"
        r"|negative|absent|\b\w+n['’]t"
    )
    # Before a pause, "right" is mostly a nod, unless a side is being named or corrected.
    sides = whole(
        r"left|(?<!all )(?<!that's )right(?![,.?!]| now| away)|bilateral(?:ly)?"
        r"|(?:(?<=the )|(?<=\bon )|(?<=sorry, )|(?<=sorry )|(?<=\bno, )|(?<=mean )|(?<=mean, ))right"
        r"|(?<!all )right(?=,(?: \w+,?){1,3} left\b)"
    )
    routes_and_times = whole(
        r"oral(?:ly)?|rectal(?:ly)?|topical(?:ly)?|intra\w+|subcut\w*|sublingual\w*|once|twice|half|daily|weekly"
        r"|hourly|nightly|every|before|after|high|low|positive|upper|lower|(?<=\d )[ap]m"
        r"|stop(?:ped)?|start(?:ed)?|(?:dis)?continued?|(?:in|de)creased?|(?:un)?able"
    )
    health_words = whole(
        "heels?|veins?|muscles?|waist|toes?|soles?|navel|eyes?|hair|feet|nose|pain|sores?|weak"
        "|heal(?:s|ed|ing)?|pale|faint|hoarse|gait|sight|flu|groans?|bruise|died?|dying|wee|pee"
    )
    corrections = r"no|sorry|I mean|I meant|correction|actually|rather|make that|scratch that|wait"
    fillers = "u[hm]|erm?|the|it's|that's"
    stock_phrases = (
        r"thanks? (?:you )?for watching|(?:please|like and) subscribe|subtitles? by|amara\.org"
        r"|see you in the next video"
    )
    title_before_name = "Mr|Mrs|Ms|Miss|Dr|[Dd]octor|[Nn]urse|Prof|Sister|name is|name's"
    role_names = {
        "clinician": "Clinician",
        "patient": "Patient",
        "relative": "Relative",
        "interpreter": "Interpreter",
        "unknown": "Speaker",
    }
    role_cues = {
        "clinician": whole(
            r"(?:do|did|have|are|were) you(?! think| know| mean)|(?:does|did|has|is) (?:he|she)|your|any \w+"
            r"|how (?:long|often|many|can I help)|tell me|(?:can|could) you (?:confirm|describe)|sounds like"
            r"|I(?:'d| would)? (?:recommend|suggest|advise|like you to)|I'll (?:prescribe|check|listen|give)"
            r"|you(?:'ve| have| should| need| can take| mentioned| said)|bed \w+|obs|vitals|overnight|admitted"
            r"|post-?op|afebrile|sats|due at|(?:the|this) patient|urine output|charted|handover"
        ),
        "patient": whole(
            r"my(?! name| mother| mum| mom| father| dad| son| daughter| wife| husband| colleague)"
            r"|I(?:'ve| have)(?:n't)?(?: been| had| got| a)?|I (?:feel|felt|had|was|get|take|took|live|work|can't|don't|didn't)"
            r"|I'm (?:feeling|not|taking|worried|on)|it hurts|should I|do I|thank you,? (?:doctor|nurse)"
        ),
        "relative": whole(
            r"my (?:mother|father|son|daughter|wife|husband|mum|mom|dad)|mum|mom|dad|I'm (?:his|her) \w+"
            r"|(?:he|she)(?: (?:won't|keeps|didn't|doesn't|hasn't|can't|fell|lives|forgets)|'s been)"
        ),
        "interpreter": whole(
            r"(?:he|she) (?:says|is saying|asks)|the (?:doctor|nurse) (?:asks|is asking|says|wants to know)"
        ),
    }
    clinical_cues = whole(
        r"patient|dose|tablets?|pain|blood|given|started|remains|surgery|history|heart|catheter|scan|ward"
    )

    def sounds(self, word: str) -> str:
        return re.sub(r"([^aeiou])\1", r"\1", _SOUNDS(anyascii(word)))

    def english_spellings(self, word: str) -> tuple[str, ...]:
        return word, _AMERICAN(word)

    def number_value(self, words: str) -> str | None:
        return spelt_number(re.sub(r"(?i)^a ", "one ", re.sub(r"(?i)^point", "zero point", words)), self.code)
