"""What a row's `kind` or `type` says that it is."""

import re
from functools import lru_cache
from typing import Literal

from paipu.games.duel.card_files.rows import MOST_COLUMNS, Row, header_word, plain
from paipu.games.duel.card_files.values import text_of

Said = Literal["minion", "spell", "unplayable"]

_HEADER = re.compile("(card)?(type|kind)|(卡牌?)?([类類][型别別]|[种種][类類])(type|kind)?")
_KINDS: dict[Said, re.Pattern[str]] = {
    "unplayable": re.compile("(weapon|secret)s?|(武器|[装裝][备備]|[奥奧][秘祕])[牌卡]?"),
    "spell": re.compile("spells?|法[术術][牌卡]?"),
    "minion": re.compile("(minions?|([随隨][从從]|手下)[牌卡]?)?"),
}


def kind_of(row: Row) -> Said:
    """Any other type, such as Beast, may be a kind of minion."""
    said = _kinds_by_header(row).values()
    return next((kind for kind in _KINDS if kind in said), "minion")


def kind_headers(rows: list[Row]) -> set[str]:
    """The columns that hold nothing but kinds, so that all of each is read."""
    said = [pair for row in rows for pair in _kinds_by_header(row).items()]
    return {header for header, _ in said} - {header for header, kind in said if kind is None}


def _kinds_by_header(row: Row) -> dict[str, Said | None]:
    cells = {key: plain(text_of(row.others[key])) for key in filter(_is_header, row.others)}
    return {
        header: next((kind for kind, words in _KINDS.items() if words.fullmatch(cell)), None)
        for header, cell in cells.items()
    }


@lru_cache(maxsize=4 * MOST_COLUMNS)
def _is_header(header: str) -> bool:
    return bool(_HEADER.fullmatch(header_word(header)))
