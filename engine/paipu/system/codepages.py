"""Tells which code page a text that is not Unicode was saved in, as Excel's plain CSV is.

A file may have one word to go by, too little for a statistical detector. So GBK stands unless it
reads as nonsense and another page reads as words.
"""

import codecs
import re
from collections.abc import Callable

_GBK = "gb18030"
_WORD = re.compile(r"[^\W\d_]+")
_CYRILLIC_WORD = re.compile("[А-ЯЁЄІЇ]?[а-яёєії]+")
_BESIDE_A_LETTER = re.compile(r"(?<=[A-Za-z])[^\0-\x7f]|[^\0-\x7f](?=[A-Za-z])")
_PUNCTUATION = frozenset("‘’‚“”„«»–—…¡¿€°×·№\xa0")
# The codes of each page's punctuation and of its commoner characters.
_COMMON = {
    "gb2312": (range(0xA1A1, 0xA400), range(0xB0A1, 0xD7FA)),
    "cp950": (range(0xA140, 0xA344), range(0xA440, 0xC67F)),
    "cp932": (range(0x8140, 0x8397), range(0x889F, 0x9873)),
    "euc-kr": (range(0xA1A1, 0xA400), range(0xB0A1, 0xC8FF)),
}
# Hangul has the codes of the first 60% of GBK's common characters, so only many tell it apart.
_ENOUGH_HANGUL = 16
_ENOUGH_CYRILLIC = 3  # words; a rare Chinese name can look like one


def code_page_of(sample: bytes) -> str:
    """ASCII, so that the rest is refused, for Latin letters in a page that is not known here."""
    for page, reads_well in _PAGES:
        if (text := _read(sample, page)) and reads_well(text):
            return page
    text = _read(sample, _GBK)
    is_latin = _mostly(set(_BESIDE_A_LETTER.findall(text)), _foreign(text))
    return "ascii" if is_latin and not is_gb2312(sample) else _GBK


def is_gb2312(sample: bytes) -> bool:
    """Whether it keeps to the simplified core of GBK, as other text seldom does by chance."""
    return bool(_read(sample, "gb2312"))


def is_plain_chinese(sample: bytes) -> bool:
    """Whether it is GBK of none but the commoner simplified characters."""
    chars = _foreign(_read(sample, "gb2312"))
    return bool(chars) and _common(chars, "gb2312") == chars


def _read(sample: bytes, page: str) -> str:
    """Nothing if it does not decode. It may end in the middle of a character."""
    try:
        return codecs.getincrementaldecoder(page)().decode(sample)
    except UnicodeDecodeError:
        return ""


def _foreign(text: str) -> set[str]:
    return {char for char in set(text) if not char.isascii()}


def _common(chars: set[str], page: str) -> set[str]:
    codes = {char: int.from_bytes(char.encode(page, "ignore")) for char in chars}
    return {char for char in chars if any(codes[char] in run for run in _COMMON[page])}


def _mostly(some: set[str], chars: set[str]) -> bool:
    return 5 * len(some) >= 4 * len(chars) > 0


def _is_korean(text: str) -> bool:
    chars = _foreign(text)
    return len(chars) >= _ENOUGH_HANGUL and _common(chars, "euc-kr") == chars


def _is_gbk(text: str) -> bool:
    chars = _foreign(text)
    # An accented letter and the one after it can make a traditional character.
    traditional = _common(chars, "cp950") - set(_BESIDE_A_LETTER.findall(text))
    return _mostly(_common(chars, "gb2312") | traditional, chars)


def _is_wide(page: str) -> Callable[[str], bool]:
    def reads_well(text: str) -> bool:
        chars = _foreign(text)
        return _mostly(_common(chars, page), chars)

    return reads_well


def _accented_words(text: str) -> set[str]:
    return {word for word in _WORD.findall(text) if not word.isascii()}


def _is_western(text: str) -> bool:
    words = _accented_words(text)
    signs = {char for char in _foreign(text) if not char.isalpha()}
    spelled = all(len(word) == 1 or _foreign(word) != set(word) for word in words)
    cased = all(word.islower() or word.istitle() or word.isupper() for word in words)
    return spelled and cased and signs <= _PUNCTUATION and bool(_BESIDE_A_LETTER.search(text))


def _is_cyrillic(text: str) -> bool:
    words = _accented_words(text)
    spelled = set(filter(_CYRILLIC_WORD.fullmatch, words))
    return sum(len(word) > 3 for word in spelled) >= _ENOUGH_CYRILLIC and _mostly(spelled, words)


_PAGES = (
    ("cp949", _is_korean),
    (_GBK, _is_gbk),
    ("cp1252", _is_western),
    ("cp1251", _is_cyrillic),
    ("cp950", _is_wide("cp950")),
    ("cp932", _is_wide("cp932")),
)
