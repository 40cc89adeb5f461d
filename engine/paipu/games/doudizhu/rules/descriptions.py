"""Plays and events in English and Chinese."""

from collections.abc import Sequence

from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.kinds import KINDS
from paipu._words import name_of, say
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.actions import SOFT_BOMB, Play
from paipu.games.doudizhu.rules.events import (
    BidMade,
    Dealt,
    DealtTo,
    LandlordChosen,
    Passed,
    Played,
)
from paipu.pieces.cards.card import Card, cards_text

_CHINESE_KINDS = {kind.name: kind.chinese for kind in KINDS} | {SOFT_BOMB: "软炸弹"}


def kind_text(play: Play, lang: str) -> str:
    kind = play.kind
    return say(lang, kind or "no play", _CHINESE_KINDS[kind] if kind else "不成牌型")


def play_text(who: str, cards: str, play: Play, lang: str) -> str:
    kind = kind_text(play, lang)
    return say(lang, f"{who} plays {cards} ({kind})", f"{who} 出 {cards}（{kind}）")


def pile_text(cards: Sequence[Card], lang: str) -> str:
    """A typed record may leave a hand or the kitty out."""
    return cards_text(cards, lang) or say(lang, "not known", "未知")


def describe(event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
    match event:
        case Dealt(hands, kitty, first):
            who = name_of(first, names, lang)
            piles = [f"{name_of(n, names, lang)}: {pile_text(hands[n], lang)}" for n in range(3)]
            piles.append(say(lang, "kitty: ", "底牌: ") + pile_text(kitty, lang))
            return say(lang, f"Dealt, {who} first. ", f"发牌，{who} 先。") + "; ".join(piles)
        case DealtTo(_, hand, first):
            who = name_of(first, names, lang)
            yours = say(lang, " Your hand: ", "你的手牌：") + cards_text(hand, lang) if hand else ""
            return say(lang, f"Dealt, {who} first.", f"发牌，{who} 先。") + yours
        case BidMade(seat, points):
            who = name_of(seat, names, lang)
            return say(lang, f"{who} bids {points}", f"{who} 叫 {points} 分")
        case Passed(seat):
            return name_of(seat, names, lang) + say(lang, " passes", " 不要")
        case LandlordChosen(seat, bid, kitty):
            who, cards = name_of(seat, names, lang), pile_text(kitty, lang)
            english = f"{who} is the landlord for {bid}, and takes the kitty: {cards}"
            return say(lang, english, f"{who} 以 {bid} 分成为地主，拿到底牌：{cards}")
        case Played(seat, played):
            who, cards = name_of(seat, names, lang), cards_text(played, lang)
            return play_text(who, cards, Play(counts_of(mask_of(played))), lang)
    return ""
