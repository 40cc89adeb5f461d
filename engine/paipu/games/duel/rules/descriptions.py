"""Cards, heroes and events in English and Chinese."""

from collections.abc import Iterable, Sequence

from paipu._words import name_of, printable, say
from paipu.core.model.events import Event
from paipu.games.duel.rules import events
from paipu.games.duel.rules.abilities.heroes import HEROES
from paipu.games.duel.rules.abilities.keywords import KEYWORDS
from paipu.games.duel.rules.cards import HERO, Card


def card_name(card: Card, lang: str) -> str:
    return printable(say(lang, card.name, card.zh or card.name))


def hero_name(name: str, lang: str) -> str:
    return printable(say(lang, name, HEROES[name].zh if name in HEROES else name))


def keywords_text(names: Iterable[str], lang: str) -> str:
    words = [say(lang, name, KEYWORDS[name].zh if name in KEYWORDS else name) for name in names]
    return printable(" ".join(words))


def card_text(card: Card, lang: str) -> str:
    facts = f"{card.attack}/{card.health} {keywords_text(card.keywords, lang)}".rstrip()
    return card_name(card, lang) + say(lang, f" ({facts})", f"（{facts}）")


def describe(event: Event, lang: str = "en", names: Sequence[str] = ()) -> str:
    if isinstance(event, events.Began):
        one, two = (
            f"{name_of(seat, names, lang)} ({hero_name(event.heroes[seat], lang)})"
            for seat in range(2)
        )
        who = name_of(event.first, names, lang)
        return say(lang, f"{one} against {two}; {who} starts", f"{one} 对 {two}，{who} 先手")
    who = name_of(getattr(event, "seat", 0), names, lang)
    return _move(event, who, lang, names) or _effect(event, who, lang)


def _move(event: Event, who: str, lang: str, names: Sequence[str]) -> str:
    match event:
        case events.Shuffled(_, cards, order):
            deck = ", ".join(card_name(cards[n], lang) if n < len(cards) else "?" for n in order)
            return say(
                lang, f"{who}'s deck, from the top: {deck}", f"{who} 的牌库（自顶起）：{deck}"
            )
        case events.TurnBegan(_, crystals):
            english = f"{who}'s turn, with {crystals} crystals"
            return say(lang, english, f"{who} 的回合，{crystals} 个水晶")
        case events.Drew(_, drawn):
            text = say(lang, "a card", "一张牌") if drawn is None else card_text(drawn, lang)
            return say(lang, f"{who} draws {text}", f"{who} 抽到{text}")
        case events.Discarded(_, _, card):
            text = card_text(card, lang)
            return say(lang, f"{who} discards {text}", f"{who} 弃掉{text}")
        case events.Summoned(_, _, place, card):
            text = card_text(card, lang)
            return say(lang, f"{who} summons {text} at {place}", f"{who} 在 {place} 号位召唤{text}")
        case events.Attacked(_, _, _, attacker, defender):
            mine = card_name(attacker, lang)
            theirs = card_name(defender, lang) if defender else say(lang, "the hero", "英雄")
            return say(lang, f"{who}'s {mine} attacks {theirs}", f"{who} 的{mine}攻击{theirs}")
        case events.PowerUsed(_, hero, seat, place):
            hero = hero_name(hero, lang)
            text = say(lang, f"{who} uses the {hero}'s power", f"{who} 使用{hero}的技能")
            if seat is None:
                return text
            return (
                text + say(lang, " on ", "，目标是 ") + _at(name_of(seat, names, lang), place, lang)
            )
        case events.TurnEnded():
            return say(lang, f"{who} ends the turn", f"{who} 结束回合")
    return ""


def _effect(event: Event, who: str, lang: str) -> str:
    match event:
        case events.Fatigued(_, amount, health):
            english = f"{who}'s deck is empty: {amount} fatigue damage ({health} left)"
            return say(lang, english, f"{who} 的牌库已空，受到 {amount} 点疲劳伤害（剩 {health}）")
        case events.Damaged(_, place, amount, health):
            english = f" takes {amount} damage ({health} left)"
            return _at(who, place, lang) + say(
                lang, english, f"受到 {amount} 点伤害（剩 {health}）"
            )
        case events.Healed(_, place, amount, health):
            english = f" regains {amount} health (now {health})"
            return _at(who, place, lang) + say(
                lang, english, f"恢复 {amount} 点生命（现有 {health}）"
            )
        case events.ShieldBroke(_, place):
            return _at(who, place, lang) + say(lang, " loses its shield", "失去护盾")
        case events.Frozen(_, place):
            return _at(who, place, lang) + say(lang, " is frozen", "被冻住")
        case events.Conjured(_, place, card):
            text = card_text(card, lang)
            return say(lang, f"{who} gains {text} at {place}", f"{who} 的 {place} 号位出现{text}")
        case events.Died(_, _, card):
            text = card_name(card, lang)
            return say(lang, f"{who}'s {text} dies", f"{who} 的{text}阵亡")
    return ""


def _at(who: str, place: int, lang: str) -> str:
    if place == HERO:
        return say(lang, f"{who}'s hero", f"{who} 的英雄")
    return say(lang, f"{who}'s minion {place}", f"{who} 的 {place} 号随从")
