"""The house rules' events in English and Chinese."""

from collections.abc import Sequence

from paipu._words import name_of, say
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules import descriptions
from paipu.games.doudizhu.rules.house.events import (
    Called,
    DoublingAnswered,
    DoublingRevealed,
    HandShown,
    PlayedWild,
    Robbed,
    WildChosen,
)
from paipu.games.doudizhu.rules.house.readings import play_of
from paipu.pieces.cards.card import Card, card_text

_ANSWERS = {1: ("does not double", "不加倍"), 2: ("doubles", "加倍"), 4: ("doubles ×4", "超级加倍")}


def rank_text(rank: str) -> str:
    return rank.replace("T", "10")


def stand_in_text(card: Card, rank: str, lang: str) -> str:
    """A card, with the rank that it stands for if that is not its own: `♥9=5`."""
    return card_text(card, lang) + ("" if rank == card.rank else f"={rank_text(rank)}")


def describe(event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
    match event:
        case Called(seat):
            return name_of(seat, names, lang) + say(lang, " calls", " 叫地主")
        case Robbed(seat):
            return name_of(seat, names, lang) + say(lang, " robs", " 抢地主")
        case DoublingAnswered(seat, factor):
            return _answer(seat, factor, lang, names) + say(lang, ", in secret", "（暂不公开）")
        case DoublingRevealed(factors):
            answers = [_answer(seat, factor, lang, names) for seat, factor in enumerate(factors)]
            return say(lang, "; ", "；").join(answers)
        case HandShown(seat, cards):
            who, hand = name_of(seat, names, lang), descriptions.pile_text(cards, lang)
            return say(lang, f"{who} shows: {hand}", f"{who} 明牌：{hand}")
        case WildChosen(rank):
            return say(lang, f"The wild rank is {rank_text(rank)}", f"癞子是 {rank_text(rank)}")
        case PlayedWild(seat, cards, ranks):
            laid = " ".join(
                [stand_in_text(*pair, lang) for pair in zip(cards, ranks, strict=False)]
            )
            return descriptions.play_text(name_of(seat, names, lang), laid, play_of(event), lang)
    return descriptions.describe(event, lang, names)


def _answer(seat: int, factor: int, lang: str, names: Sequence[str]) -> str:
    return f"{name_of(seat, names, lang)} {say(lang, *_ANSWERS[factor])}"
