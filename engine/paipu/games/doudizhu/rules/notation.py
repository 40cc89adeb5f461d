"""Reads cards and actions as people type them."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from paipu import _limits
from paipu._errors import IllegalAction, PaipuError
from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._words import quoted
from paipu.core.model.events import Action
from paipu.core.model.refusals import unreadable
from paipu.games.doudizhu.counts import packed, ranks_text
from paipu.games.doudizhu.rules.actions import PASS, Bid, Play, can_fill, checked
from paipu.games.doudizhu.rules.house.actions import CALL, ROB, SHOW, Double
from paipu.pieces.cards.card import DECK, JOKER_NAMES, RANKS, SMALL_JOKER, SPELLINGS, SUITS, Card

# Longer spellings come before the ones that they contain.
_SPELLINGS = {
    "王炸": "BR",
    "火箭": "BR",
    "ROCKET": "BR",
    **JOKER_NAMES,
    **SPELLINGS,
    "0": "T",
}
PASSES = {"PASS", "PASSES", "NO BID", "不出", "不要", "要不起", "过", "過", "不叫", "不叫地主"}
PASSES |= {
    "不抢",
    "不搶",
    "不抢地主",
    "不搶地主",
    "不加倍",
    "不加",
    "NO CALL",
    "NO ROB",
    "NO DOUBLE",
}
_HOUSE_WORDS: dict[str, Action] = {
    **dict.fromkeys(("CALL", "CALLS", "叫", "叫地主"), CALL),
    **dict.fromkeys(("ROB", "ROBS", "ROB BACK", "ROBS BACK", "抢", "抢地主", "我抢"), ROB),
    **dict.fromkeys(("搶", "搶地主", "我搶"), ROB),
    **dict.fromkeys(("DOUBLE", "DOUBLES", "加倍"), Double(2)),
    **dict.fromkeys(("SUPER DOUBLE", "超级加倍", "超級加倍"), Double(4)),
    **dict.fromkeys(("SHOW", "SHOWS", "明牌"), SHOW),
}
_DOUBLE = re.compile(r"(?:DOUBLES?|加倍)\s*[X×*]?\s*(-?\d{1,9})")
_BID = re.compile(
    r"(?:BIDS?|CALLS?|叫地主|叫分?)\s*(-?\d{1,9})\s*(?:分|POINTS?)?|(\d)\s*(?:分|POINTS?)"
)
_OTHER_CALL = re.compile("BID|CALL|LANDLORD|ROB|[叫抢搶]")
_PLAYS = re.compile(r"^\s*(?:plays?(?![a-z])|出牌?|打出?)", re.IGNORECASE)
_NUMERALS = str.maketrans("一二两三", "1223")
_JOKER_WITH_J = re.compile("([BR])J")
_CARD = re.compile(f"([{SUITS}]?)(.)")
_SUIT_AFTER_RANK = re.compile(f"([^{SUITS}])([{SUITS}])")
_BY_TEXT = {str(card): card for card in DECK}


def parse(text: object) -> Action:
    if not isinstance(text, str):
        raise unreadable(text, "it is not text", "不是文字")
    return _parsed(text)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Action:
    plain = _plain(text)
    words = " ".join(plain.split())
    if words in PASSES:
        return PASS
    if words in _HOUSE_WORDS:
        return _HOUSE_WORDS[words]
    if double := _DOUBLE.fullmatch(plain):
        return Double(int(double[1]))
    if bid := _BID.fullmatch(plain.translate(_NUMERALS)):
        points = int(bid[bid.lastindex or 0])
        return Bid(points) if points else PASS
    if _OTHER_CALL.match(plain):
        why = "write bid 1, bid 2, bid 3 or pass; or, where the landlord is robbed, call or rob"
        raise unreadable(text, why, "请输入 1分、2分、3分 或 不叫；抢地主时请输入 叫地主 或 抢地主")
    cards = _PLAYS.sub("", text)
    if not re.search(r"[^\s,、]", _plain(cards)):
        if cards != text:
            raise unreadable(text, "name the cards, like 33344", "请写出要出的牌，如 33344")
        raise unreadable(text, "it is empty", "没有内容")
    return read_play(cards)


def read_play(text: str) -> Play:
    """After a `*` come the ranks that wild cards fill; and with their suits, any cards to use."""
    stands_for, star, rest = _plain(text).partition("*")
    if not star:
        return _read_ranks(text)
    play, after = _read_ranks(stands_for), read_cards(rest)
    filled = after.counts - counts_of(mask_of(after.cards))
    if not filled or not can_fill(filled, play.counts):
        why = "after * write up to four of the play's ranks, for wild cards to fill, like 34567*5"
        chinese = "* 后面请写癞子代替的点数，最多四张，且不能是王，如 34567*5"
        raise unreadable(text, why + "; they cannot be jokers" * bool(filled >> 52), chinese)
    return Play(play.counts, tuple(sorted({*play.cards, *after.cards}, reverse=True)), filled)


def read_wild_rank(text: object) -> int:
    with suppress(IllegalAction):
        ranks = str(read_cards(text)) if isinstance(text, str) else ""
        if len(ranks) == 1 and RANKS.index(ranks) < SMALL_JOKER:
            return RANKS.index(ranks)
    raise PaipuError(
        f"{quoted(text)} cannot be wild; give one rank of {RANKS[:SMALL_JOKER]}, as text"
    )


def _read_ranks(text: str) -> Play:
    """`BJ` is a joker, or a joker and a jack, whichever makes a play."""
    if _JOKER_WITH_J.search(_plain(text)):
        for with_j in (True, False):
            try:
                if (play := read_cards(text, with_j)).kind:
                    return play
            except IllegalAction:
                continue
    return read_cards(text)


def read_cards(text: str, with_j: bool | None = None) -> Play:
    """Any cards that one deck holds. `with_j` says whether `BJ` and `RJ` spell the jokers."""
    plain = _plain(text)
    for spelling, meaning in _SPELLINGS.items():
        plain = plain.replace(
            spelling, meaning if meaning not in ("B", "R", "BR") else f" {meaning} "
        )
    plain = re.sub(rf"(?:^|(?<=[\s,、]))([{SUITS}])\s+", r"\1", plain)
    copies = [0] * len(RANKS)
    suited: set[Card] = set()
    for word in re.split(r"[\s,、]+", plain):
        for suit, rank in _CARD.findall(_suits_first(_jokers_short(word, with_j))):
            place = _rank_of(rank, word, text)
            copies[place] += 1
            if copies[place] > (4 if place < SMALL_JOKER else 1):
                raise unreadable(text, f"a deck has fewer of {rank}", f"一副牌没有这么多 {rank}")
            if suit:
                card = _BY_TEXT.get(suit + rank)
                if card is None or card in suited:
                    why = f"a deck has no {'second ' * (card in suited)}{suit}{rank}"
                    raise unreadable(text, why, f"一副牌没有这么多 {suit}{rank}")
                suited.add(card)
    return Play(packed(copies), tuple(sorted(suited, reverse=True)))


def exact_text(action: object) -> str:
    """A play is written with the suits that were chosen for it."""
    if not isinstance(action, Play):
        return str(action)
    suited = "".join(map(str, reversed(checked(action).cards)))
    ranks = action if action.wild else ranks_text(action.counts - counts_of(mask_of(action.cards)))
    return f"{ranks} {suited}".strip()


def _plain(text: str) -> str:
    if len(text) > _limits.ACTION_CHARS:
        raise unreadable(text, f"it is over {_limits.ACTION_CHARS:,} characters long", "太长")
    return unicodedata.normalize("NFKC", text).upper().strip()


def _jokers_short(word: str, with_j: bool | None) -> str:
    if with_j is None:
        # In a hand written from high to low, such as RBJJ93, a J after a joker is a jack.
        ranks = [RANKS.find(letter) for letter in word if letter not in SUITS]
        with_j = len(word) == 2 or ranks != sorted(ranks, reverse=True)
    return _JOKER_WITH_J.sub(r"\1", word) if with_j else word


def _suits_first(word: str) -> str:
    """`3♠4♥` as `♠3♥4`."""
    return _SUIT_AFTER_RANK.sub(r"\2\1", word) if word.rstrip("BR").endswith(tuple(SUITS)) else word


def _rank_of(letter: str, word: str, text: str) -> int:
    if letter == "X":
        why = "X means either joker, depending on the source; write B (small) or R (big)"
        raise unreadable(text, why, "X 可指大王也可指小王；请写 B（小王）或 R（大王）")
    if letter not in RANKS:
        # One stray letter is a slip among cards; several are a word.
        stray = quoted(word if len(set(word) - set(RANKS + SUITS)) > 1 else letter)
        why = f"{stray} is no rank; write pass, bid 2, or cards from {RANKS}, like 33344"
        raise unreadable(text, why, f"{stray} 不是点数；请输入 不出、2分，或 33344 这样的牌")
    return RANKS.index(letter)
