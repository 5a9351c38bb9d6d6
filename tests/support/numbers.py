"""Numbers in words, written independently of the code that reads them."""


def korean(n):
    digits = ["", *"일이삼사오육칠팔구"]
    scales = zip((1000, 100, 10), "천백십", strict=True)
    return (
        "".join(digits[n // s % 10].replace("일", "") + name for s, name in scales if n // s % 10)
        + digits[n % 10]
    )


def vietnamese(n):
    digits = ["không", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín"]
    hundreds, tens, ones = n // 100, n // 10 % 10, n % 10
    words = [digits[hundreds], "trăm"] if hundreds else []
    words += [digits[tens], "mươi"] if tens > 1 else ["mười"] if tens else ["linh"] * bool(hundreds and ones)
    last = "lăm" if ones == 5 and tens else "mốt" if ones == 1 and tens > 1 else digits[ones]
    return " ".join(words + [last] * bool(ones))


_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
_FRENCH = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"


def english(n):
    if n >= 100:
        return f"{english(n // 100)} hundred" + f" and {english(n % 100)}" * bool(n % 100)
    if n >= 20:
        tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"][n // 10 - 2]
        return tens + f"-{english(n % 10)}" * bool(n % 10)
    return [*_ENGLISH.split(), "seventeen", "eighteen", "nineteen"][n]


def french(n):
    if n >= 100:
        return f"{french(n // 100)} " * (n >= 200) + "cent" + f" {french(n % 100)}" * bool(n % 100)
    if n <= 16:
        return _FRENCH.split()[n]
    base = 80 if n >= 80 else min(n // 10 * 10, 60)
    tens = {
        10: "dix",
        20: "vingt",
        30: "trente",
        40: "quarante",
        50: "cinquante",
        60: "soixante",
        80: "quatre-vingt",
    }
    joiner = " et " if n - base in (1, 11) and base < 80 else "-"
    return tens[base] + (joiner + french(n - base)) * (n > base)


IN_WORDS = {"ko": korean, "vi": vietnamese, "fr": french, "en": english}
