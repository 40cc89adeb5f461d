"""What the house rules add to the table, drawn with Rich."""

from collections.abc import Sequence

from rich.text import Text

from paipu._words import say
from paipu.games.doudizhu.rules.house.descriptions import rank_text
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS, Card
from paipu.pieces.cards.drawing import MARKED, card_line

CALLS = {"call": "叫地主", "no call": "不叫", "rob": "抢地主", "no rob": "不抢"}
_DOUBLES = {1: ("no double", "不加倍"), 2: ("double", "加倍"), 4: ("double 4", "超级加倍")}
_FACTORS = {
    "robs": "抢地主",
    "shown": "明牌",
    "soft bombs": "软炸弹",
    "bombs": "炸弹",
    "spring": "春天",
    "anti-spring": "反春",
}


def wild_cards(view: View, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.rank == view.wild]


def wild_first(view: View, cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.rank != view.wild)


def held_line(view: View, cards: Sequence[Card], lang: str) -> Text:
    return card_line(wild_first(view, cards), lang, wild_cards(view, cards))


def played_line(view: View, seat: int, lang: str) -> Text:
    """A wild card lies where the rank that it stands for would, and names it: `♥9=5`."""
    cards, ranks = view.last[seat] or (), view.last_ranks[seat]
    if ranks is None:
        return card_line(cards, lang)
    laid = sorted(zip(cards, ranks, strict=True), key=lambda pair: -RANKS.index(pair[1]))
    return Text(" ").join(
        card_line([card], lang) + Text(f"={rank_text(rank)}" * (rank != card.rank), MARKED)
        for card, rank in laid
    )


def doubling_text(view: View, seat: int, lang: str) -> Text:
    factor = view.doubles[seat]
    if factor is None:
        return Text()
    return Text(say(lang, *_DOUBLES[factor]), "dim" if factor == 1 else "magenta")


def notes(view: View, lang: str, *, with_shown: bool) -> list[Text]:
    """The lines under the seats."""
    lines = []
    if view.shown and with_shown and view.seat != view.landlord:
        lines.append(Text(say(lang, "shown: ", "明牌：")) + held_line(view, view.shown, lang))
    if view.phase == "playing" and wild_cards(view, view.hand):
        english = "Type the ranks that you mean (34567), or say which are wild (34567*5)."
        chinese = "出牌输入想当的点数（34567），也可写明癞子当什么（34567*5）。"
        lines.append(Text(say(lang, english, chinese), "dim"))
    is_first_lead = view.phase == "playing" and view.seat == view.landlord and not any(view.played)
    if is_first_lead and view.rules.showing and view.shown is None:
        english = "Lead; or first type show, to lay your hand face up and double the stake."
        lines.append(
            Text(say(lang, english, "请出牌；也可先输入 明牌，亮出手牌，倍数 ×2。"), "dim")
        )
    if view.phase == "over":
        lines.append(Text(_stake(view, lang)))
    return lines


def _stake(view: View, lang: str) -> str:
    parts = [say(lang, f"bid {view.bid}", f"底分 {view.bid}")]
    parts += [f"{say(lang, name, _FACTORS[name])} ×{factor}" for name, factor in view.factors]
    if view.rules.doubling:
        parts.append(say(lang, "doubling as above", "加倍见上"))
    peasants = [stake for seat, stake in enumerate(view.stakes) if seat != view.landlord]
    if view.rules.cap in peasants:
        parts.append(say(lang, f"capped at {view.rules.cap}", f"封顶 {view.rules.cap}"))
    return say(lang, "stake: ", "算分：") + " · ".join(parts)
