"""Vietnamese."""

import re
import unicodedata

from wardnote.language.base import CERTAINLY_ORDINARY, Language, rewriter, table, whole
from wardnote.language.english import English
from wardnote.language.vietnamese_numbers import NUMBER, value_of
from wardnote.note.transcript import Span

_TONES = re.compile("[\u0300\u0301\u0303\u0309\u0323]")
_SYLLABLE = re.compile(
    r"(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdđghklmnpqrstvx])?[aăâeêioôơuưy]{1,3}(?:ch|n[gh]|[cmnpt])?"
)
# A foreign sound is spelt with the level tone, the rising tone before a stop, or "ờ" after a lone consonant.
_LOAN = re.compile(
    r"(?:[cgknpt]h|tr|gi|qu|[bcdđfghjklmnpqrstvwxz])?"
    r"(?:[ờề]|[ou]?[aăâeêioôơuy][iouy]?(?:ng|[mn])?|[ou]?[áắấéếíóốớúýaeiou](?:ch|[cpt]))"
)
_SOUNDS = rewriter("""
    ngh?>ŋ nh$>n nh>ny ch$>k ch>c tr>tR ph>f th>t kh>k gh>g gi(?=[aeiouôêơ])>z gi>zi qu>kw c>k đ>d d>z x>s
    [ăâ]y>ei â>ə ă>a ê>e ô>o [ơư]>ə y>i
""")
# A recogniser's attempt at a foreign word, whose vowels are read as in Latin.
_LATIN = rewriter(r"ph>f th>t ch>k qu>kw c(?=[eiy])>s c>k ^x>s x>Ks y>i (?<=\w\w)e$>E g(?=[eiy])>z")
_MERGED_ONSETS = rewriter("^x>s ^tr>ch ^gi(?=[^\\W\\d_])>d ^r>d y$(?<![aâu]y)>i")


def _toneless(word: str) -> str:
    return unicodedata.normalize("NFC", _TONES.sub("", unicodedata.normalize("NFD", word)))


class Vietnamese(Language):
    code = "vi"
    borrows_from = ("en", "ko")
    same_sounds = {"j": "z", "θ": "t"}
    close_sounds = {"pb": 0.3, "sz": 0.15, "sc": 0.3, "zd": 0.45, "nŋ": 0.3, "zr": 0.5, "eə": 0.2, "ei": 0.35}
    # A syllable can end only in a nasal, a stop or a glide, so other final sounds change or go.
    readings = """
        l: l|nl; l!: l|n|u*|*; f: f|pf; s!: s|t|*; d!: d|t|*; b!: b|p; f!: f|p; r!: r|k*|; x: ks|s|k*|z; t$: t|*; c$: k|*; g: g|z;
        le$: l|n|lə; se$: s|z|za|zə|t*|*; de$: d|t|də; ne$: n; ve$: v|p; h: h|
    """
    letter_names = table("""
        A: a|ây; B: bê|bi|bờ; C: xê|xi|si|sê|cê; D: đê|dê|đi; E: e|ê|i; F: ép|ép phờ; G: gờ|giê|gi|dê;
        H: hát|ếch|hắt; I: i|ai; J: gi|giây; K: ca|cây|kây; L: lờ|eo|en lờ|e lờ; M: mờ|em|em mờ; N: nờ|en|en nờ;
        O: o|ô|âu; P: pê|pi|pờ; Q: quy|kiu; R: rờ|e rờ|a; S: ét|ét xì|sờ|ết; T: tê|ti; U: u|iu|diu; V: vê|vi;
        W: vê kép|đáp liu; X: ích|ích xì|ít; Y: y dài|oai; Z: dét|zét;
        0: không; 1: một; 2: hai; 3: ba; 4: bốn; 5: năm; 6: sáu; 7: bảy; 8: tám; 9: chín; 12: mười hai
    """)
    longest_split, strange_run, slack = 8, 4, 1.7

    units = table("""
        mg: mi li gam|mi li gờ ram|mi li gram|mi ly gam; mcg: mi cờ rô gam|mi crô gam|mi cro gam|mic rô gam|mi cô gam;
        g: gam|gờ ram|gram; kg: ki lô gam|ki lo gam|ký lô gam; mL: mi li lít|mi ly lít|mi li lit; L: lít;
        mmol: mi li mon|mi li môn|mi li mol; mEq: mi li đương lượng; mmHg: mi li mét thủy ngân|mi li mét thuỷ ngân;
        mm: mi li mét; cm: xen ti mét|xăng ti mét|cen ti mét; cc: xê xê|xi xi; unit: đơn vị
    """)
    partial_units = ("mi li", "mi ly", "mi cờ rô", "mi crô", "mi cro")
    not_units = "(?:gam|gram|gờ ram) (?:âm|dương)"
    units_in_words = frozenset({"L", "unit"})
    decimal_marks = ",."
    number_words = NUMBER
    unsure_numbers = "một|ba|năm|chín|hai|tám|sáu|bảy"
    counters = whole("viên|ống|gói|lọ|giọt|lần|giờ|phút|ngày|tuần|tháng|tuổi|độ|điểm")
    negations = whole("không(?! phẩy| chấm| khí| gian)|chưa|chẳng|chả|đừng|âm tính")
    sides = whole(
        r"(?:bên|tay|chân|mắt|tai|phổi|thận|vú|ngực|sườn|chậu|đùi|gối|vai|thùy|tử|rễ|phía|hông|mông|háng|bẹn"
        r"|má|mặt|mũi|cổ|nách|khuỷu|bụng|lưng|người|gót|gan|trứng|quản|thất|nhĩ|cầu|đòn|mạch) (?:trái|phải)|hai bên"
    )
    routes_and_times = whole(
        "uống|bắp|tĩnh mạch|dưới da|trong da|sáng|trưa|chiều|tối|trước|sau|mỗi|tăng|giảm|hạ|trái|phải|dương tính|nửa"
        "|ngừng|ngưng"
    )
    health_words = whole("da|dạ|răng|ruột|rốn|xương|sườn|sọ|trán|chân|trĩ|sốt|sưng")
    corrections = "à không|à nhầm|à quên|không phải|không|nhầm|xin lỗi|à|ý là|sửa lại"
    fillers = "ờ|ừm|là|tiêm"
    stock_phrases = (
        r"subscribe cho kênh|đăng k[ýí] (?:cho )?kênh|cảm ơn các bạn đã (?:theo dõi|xem)|ghiền mì gõ"
    )
    title_before_name = "[Ôô]ng|[Bb]à|[Cc]ô|[Cc]hú|[Aa]nh|[Cc]hị|[Bb]ác|[Bb]ác sĩ|[Cc]háu|tên là"
    full_name = r"(?:nguyễn|trần|lê|phạm|hoàng|huỳnh|phan|vũ|võ|đặng|bùi|đỗ)(?: \w+){1,3}"
    role_names = {
        "clinician": "Nhân viên y tế",
        "patient": "Bệnh nhân",
        "relative": "Người nhà",
        "interpreter": "Phiên dịch",
        "unknown": "Người nói",
    }
    role_cues = {
        "clinician": whole(
            r"có \w+(?: \w+){0,3} không|bao lâu|từ (?:khi|lúc) nào|bao giờ chưa|ở đâu|thế nào|dị ứng|tiền sử|nhớ \w+|nhé"
            r"|(?:tôi|em|cháu) (?:sẽ|kê|khám|đo)|để (?:tôi|em|cháu)|tái khám|bệnh nhân|người bệnh|giường (?:số )?\d+|y lệnh"
            r"|bàn giao|sinh hiệu|theo dõi|chỉ định|dẫn lưu"
        ),
        "patient": whole(
            r"(?<!mẹ )(?<!bố )(?<!ba )(?<!má )(?<!con )(?<!vợ )(?<!chồng )(?:tôi|em|cháu) (?:bị|thấy|đau|không|hay|có|uống|mệt|vẫn|ho|chỉ)"
            r"|bác sĩ ơi|thưa bác sĩ|cảm ơn bác sĩ|dạ|đau lắm|đau quá|có sao không"
        ),
        "relative": whole(
            r"(?:mẹ|bố|ba|má|cha|chồng|vợ|con|ông|bà) (?:nhà )?(?:tôi|em|cháu)|(?:tôi|em|cháu) là (?:con|vợ|chồng)|(?:cụ|bé) (?:không|bị)"
        ),
        "interpreter": whole(r"(?:ông|bà|anh|chị|cô) ấy (?:nói|bảo|hỏi)|bác sĩ (?:hỏi|muốn biết)"),
    }
    clinical_cues = whole(
        "bệnh|thuốc|tiêm|truyền|liều|chụp|đặt|rút|mổ|xét nghiệm|điều trị|dẫn lưu|khám|viêm|máu"
    )

    _english = English()

    def sounds(self, word: str) -> str:
        plain = _toneless(word)
        if not _SYLLABLE.fullmatch(plain) and word.isascii():
            return _LATIN(word)
        sounds = _SOUNDS(plain)
        return sounds[:-1] + "Ə" if word.endswith(("ờ", "ơ")) else sounds

    def pronounce(self, words: str) -> str:
        return " ".join(_MERGED_ONSETS(atom.text) for atom in self.atoms(words))

    def number_value(self, words: str) -> str | None:
        return value_of(words)

    def could_be_foreign(self, atom: str) -> bool:
        return bool(_LOAN.fullmatch(atom)) or not _SYLLABLE.fullmatch(_toneless(atom))

    def frequency(self, word: str) -> float:
        return max(super().frequency(word), self._english.frequency(word) - 1)

    def commonness(self, text: str, span: Span) -> float:
        # Nearly every syllable is some word, so it is their number that makes a run unusual.
        words = self.atoms(text[span.start : span.end])
        rarest = min(self.frequency(word.text) for word in words)
        if len(words) == 1:
            is_native = _SYLLABLE.fullmatch(_toneless(words[0].text)) and not words[0].text.isascii()
            return CERTAINLY_ORDINARY if is_native else super().commonness(text, span)
        return max(0.0, rarest - 0.9 * (len(words) - 1) - 1.5 * any(w.text.endswith("ờ") for w in words[:-1]))

    def english_spellings(self, word: str) -> tuple[str, ...]:
        return word, f"{word}e"
