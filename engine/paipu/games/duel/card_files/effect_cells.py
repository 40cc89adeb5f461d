"""The effects in one cell, and whether a text is effects at all."""

import re
from functools import lru_cache

from paipu._errors import PaipuError
from paipu.games.duel.card_files.rows import MOST_COLUMNS, header_word
from paipu.games.duel.card_files.values import is_blank, shown
from paipu.games.duel.rules.effects.parser import MOST_TYPED, checked_effects
from paipu.games.duel.rules.effects.words import normalised, words_in

_HEADER = re.compile("((card)?effects?|(卡牌)?效果){1,2}[0-9]?")


@lru_cache(maxsize=4 * MOST_COLUMNS)
def names_effects(header: str) -> bool:
    """It may be numbered, as in `Effect 2`."""
    return bool(_HEADER.fullmatch(header_word(header)))


def joined_effects(given: object) -> str:
    """A cell's text, or the items of a list with `;` between them."""
    parts: list[str] = []
    for part in given if type(given) is list else [given]:
        if not (part is None or isinstance(part, str)) or re.search("[\ud800-\udfff]", part or ""):
            raise PaipuError(f'{shown(part)} is no effect; write one like "damage 2 to target"')
        parts += [] if part is None or is_blank(part) else [part]
    return "; ".join(parts)


def are_effects(given: object) -> bool:
    """Whether a spell or a minion could have them."""
    for is_spell in (True, False):
        try:
            return bool(checked_effects(joined_effects(given), is_spell=is_spell))
        except PaipuError:
            continue
    return False


def is_prose(given: object) -> bool:
    """For what is not effects: whether it is a sentence, or mostly words that no effect has."""
    try:
        text = normalised(joined_effects(given)[:MOST_TYPED])
    except PaipuError:
        return True
    known = [bool(word.meanings) for word in words_in(text)]
    return text.endswith((".", "。", "!")) or 2 * sum(known) < len(known)
