"""French."""

import re
from itertools import product

from anyascii import anyascii

from wardnote.language.base import Language, rewriter, table, whole
from wardnote.language.english import spelt_number

_V = "aeiouyàâéèêëîïôùû"
_NASAL = rf"[nm](?![{_V}nmh])"
# ü and the nasal vowels ã, ẽ and õ keep "dessus" from "dessous" and "vin" from "vent".
_SOUNDS = rewriter(rf"""
    e?au>o o[uùû]>u oin(?![{_V}n])>wẽ o[iî]>wa (?:eu|œu|œ)>ə ien(?=s?$)>iẽ [ae]?[iy]{_NASAL}>ẽ un$>ẽ
    [ae]{_NASAL}>ã o{_NASAL}>õ [ae][iî]>e (?<=\w\w)e[rz]$>eR et$>eT ^est$>e ^c$>s (?<=n)c$>K (?<=^\w)es$>eZ
    ch(?=[lr])>k s?ch>c sh>c ph>f th>t gn>ny qu?>k gu(?=[eéèêiy])>g g(?=[eéèêiy])>j ç>s ck>k
    cc(?=[eéèêiy])>ks s?c(?=[eéèêiy])>s c>k ti(?=on)>si ss>s (?<=[{_V}])s(?=[{_V}])>z
    (?<=\w\w)es?$>Ə (?<=\w)s$>S (?<=u)x$>S (?<=[ao]i)x$>S (?<=\w)t(?=s?$)>T (?<=\w)d(?=s?$)>D x>ks h>
    [éèêë]>e e(?=[^{_V}](?:[^{_V}rlh]|$)|x|ll|rr)>e e>ə [àâ]>a [îïy]>i ô>o [uùû]>ü
""")
_ENDINGS = rewriter("itis$>it osis$>os (?:y|ia)$>i ea$>e ic$>iqu oma$>om")
_NUMBER = whole(
    "zéro|une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingts?"
    "|trente|quarante|cinquante|soixante|septante|huitante|nonante|cents?|mille|millions?"
)


class French(Language):
    code = "fr"
    same_sounds = {"θ": "t", "ü": "u", "ã": "an", "ẽ": "en", "õ": "on"}
    close_sounds = {"sz": 0.2, "sc": 0.5, "eə": 0.1}
    readings = """
        ou: u; au: o; eau: o; ai: e; ei: e; oi: wa|oi; eu: ə; qu: k; gu: g|gu; gn: ny|gn; ch: c|k; en: an|en;
        em: an|em|am; am: an|am; om: on|om; in: en|in; im: en|im; yn: en|in; ym: en|im; an$: an|en;
        s$: s|; t$: t|; d$: d|; x$: ks|; h: ; ee: e; ee$: e; er$: e|er
    """
    letter_names = table("""
        A: a|à; B: b|bé; C: c|cé|ces|ses; D: d|dé|des; E: e|é|eux|euh; F: f|effe; G: g|gé|geai; H: h|hache|ache;
        I: i|y; J: j|ji; K: k|ka|cas; L: l|elle|aile; M: m|emme|aime; N: n|enne|haine|aine; O: o|eau|oh|au;
        P: p|pé|paix; Q: q|ku; R: r|erre|air|aire|ère; S: s|esse; T: t|té|thé; U: u|eu; V: v|vé|vais;
        W: w|double vé; X: x|ixe; Y: i grec; Z: z|zède;
        0: zéro; 1: un; 2: deux; 3: trois; 4: quatre; 5: cinq; 6: six; 7: sept; 8: huit; 9: neuf; 12: douze
    """)

    units = table("""
        mg: milligramme|milligrammes; mcg: microgramme|microgrammes; g: gramme|grammes;
        kg: kilogramme|kilogrammes; mL: millilitre|millilitres; L: litre|litres;
        mEq: milliéquivalent|milliéquivalents; mmol: millimole|millimoles; mmHg: millimètres de mercure;
        mm: millimètre|millimètres; cm: centimètre|centimètres; unit: unité|unités
    """)
    partial_units = ("milli", "millis", "micro", "micros")
    not_units = "grammes? (?:négati|positi)"
    units_in_words = frozenset({"L", "unit", "mcg"})
    decimal_marks = ",."
    number_words = rf"{_NUMBER}(?:(?:[ -]|[ -]et[ -](?=une?\b|onze)| virgule ){_NUMBER})*(?: et demie?)?"
    unsure_numbers = "une?|neuf"
    counters = whole(
        r"(?:comprimé|gélule|goutte|bouffée|ampoule|dose|heure|minute|jour|semaine|an)s?|fois|mois"
    )
    negations = (
        whole(r"pas|non|sans|jamais|aucune?|ni|rien|guère|nulle?|absence|absente?s?|négati(?:f|ve)s?")
        + r"|\bn(?:e |['’])(?=[^.,;]{1,25}\bplus\b)"
    )
    sides = whole(r"gauches?|droite?s?|bilatéra(?:le?s?|ux)")
    routes_and_times = whole(
        r"orale?|per os|intra\w+|sous-cutanée?s?|rectale?|sublinguale?|matin|midi|soir|avant|après|demie?|ne|plus"
        r"|moins|sous|sur|dess(?:o)?us|positi(?:f|ve)s?"
    )
    health_words = whole(
        "foie|seins?|cou|cœur|dos|dents?|doigts?|peau|pouls|reins?|sang|selles|veines?|nez|toux|maux"
        "|saine?s?|mal|faim|pâles?|plaies?|aine|col|morte?s?|chair|poings?|pores?|voix"
    )
    corrections = r"non|pardon|enfin|plutôt|je veux dire|je corrige|excusez-moi"
    fillers = "euh|à|au|le|la|bras|jambe|côté|c'est"
    stock_phrases = r"sous-titr(?:es|age) (?:réalisés? )?(?:par|société|st)|amara\.org|merci d['’]avoir regardé|abonnez-vous"
    title_before_name = (
        "M|Mme|Mlle|Dr|Pr|[Mm]onsieur|[Mm]adame|[Mm]ademoiselle|[Dd]octeur|[Pp]rofesseur|appelle"
    )
    role_names = {
        "clinician": "Soignant",
        "patient": "Patient",
        "relative": "Proche",
        "interpreter": "Interprète",
        "unknown": "Locuteur",
    }
    role_cues = {
        "clinician": whole(
            r"est-ce (?:que vous|qu'(?:il|elle))|avez-vous|(?:prenez|êtes|sentez)-vous|a-t-(?:il|elle)|votre|vos"
            r"|vous (?:avez|êtes|prenez|allez|sentez|appelez|m'appelez|me dites|rappelez|habitez)"
            r"|je (?:vais )?vous (?:envoie|envoyer|prescris|conseille|passe|examiner|écoute)|je suis (?:le |la )?(?:docteur|médecin|infirmi[èe]re?)"
            r"|depuis (?:quand|combien)|quel âge|antécédents?|traitements?|dites-moi|il faut|n'hésitez pas|madame|monsieur"
            r"|(?:le|la|ce|cette) patiente?|chambre \d+|constantes|apyrétique|diurèse|perfusion|transmissions?"
        ),
        "patient": whole(
            r"j'ai|je n'ai|j'(?:étais|avais|arrive|habite)|je (?:me sens|prends|peux pas|sais pas|ne sais|dois|vous appelle)"
            r"|ça me|m[ae]s?(?! mère| femme| fille| dites| collègue)|mon(?! père| mari| fils| enfant| bébé)|moi|merci docteur"
        ),
        "relative": whole(
            r"mon (?:père|mari|fils|enfant|bébé|frère)|ma (?:mère|femme|fille|sœur)|maman|papa|je suis (?:sa|son) \w+"
            r"|(?:il|elle) (?:ne \w+ (?:plus|pas|rien)|est tombée?|se plaint|oublie)"
        ),
        "interpreter": whole(
            r"(?:il|elle) (?:dit|demande) qu\w*|(?:le docteur|le médecin|l'infirmière) (?:demande|veut savoir)"
        ),
    }
    clinical_cues = whole(
        r"patiente?|doses?|comprimés?|douleurs?|traitement|piqûre|examen|prendre|matin|soir"
    )

    def sounds(self, word: str) -> str:
        return re.sub(r"(.)\1", r"\1", _SOUNDS(word))

    def number_value(self, words: str) -> str | None:
        # text2num reads "un virgule cinq million" as 1.5000000.
        if re.search("(?i)virgule.* (?:mille|million)", words):
            return None
        return spelt_number(re.sub(r"(?i)\bune$", "un", words), self.code)

    def local_spelling(self, english_name: str) -> str | None:
        """A French spelling that is in use, never a guessed one: cefazolin gives céfazoline."""
        stem = _ENDINGS(english_name.lower())
        letters = [("e", "é", "è") if letter == "e" else (letter,) for letter in stem]
        spellings = ["".join(each) for each in product(*letters, ("e", ""))] if stem.count("e") < 6 else []
        best = max(spellings, key=self.frequency, default="")
        return (best.capitalize() if english_name[0].isupper() else best) if self.frequency(best) else None

    def english_spellings(self, word: str) -> tuple[str, ...]:
        plain = anyascii(word).removesuffix("s")
        return word, plain, plain.removesuffix("e"), re.sub("ie$", "ia", plain), re.sub("ique$", "ic", plain)
