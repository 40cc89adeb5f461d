"""Cards, heroes and events in English and Chinese."""

from collections.abc import Iterable, Sequence

from paipu._words import counted, name_of, printable, say
from paipu.core.model.events import Event
from paipu.games.duel.rules import events
from paipu.games.duel.rules.cards import HERO, Card
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.triggers import TRIGGERS


def card_name(card: Card, lang: str) -> str:
    return printable(say(lang, card.name, card.zh or card.name))


def hero_name(name: str, lang: str) -> str:
    return printable(say(lang, name, HEROES[name].zh if name in HEROES else name))


def keywords_text(names: Iterable[str], lang: str) -> str:
    words = [say(lang, name, KEYWORDS[name].zh if name in KEYWORDS else name) for name in names]
    return printable(" ".join(words))


def card_text(card: Card, lang: str) -> str:
    facts = f"{card.attack}/{card.health} {keywords_text(card.keywords, lang)}".rstrip()
    facts = say(lang, "spell", "法术") if card.kind == "spell" else facts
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
    return _move(event, who, lang, names) or _opening(event, who, lang) or _effect(event, who, lang)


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
        case events.Summoned(owner, _, place, card, seat, target):
            text = card_text(card, lang)
            text = say(lang, f"{who} summons {text} at {place}", f"{who} 在 {place} 号位召唤{text}")
            # The lines that follow count places with the new minion among them.
            return text + _aim(seat, target + (seat == owner and target >= place), lang, names)
        case events.SpellCast(_, _, card, seat, target):
            text = card_name(card, lang)
            text = say(lang, f"{who} casts {text}", f"{who} 施放{text}")
            return text + _aim(seat, target, lang, names)
        case events.Attacked(_, _, _, attacker, defender):
            mine = card_name(attacker, lang)
            theirs = card_name(defender, lang) if defender else say(lang, "the hero", "英雄")
            return say(lang, f"{who}'s {mine} attacks {theirs}", f"{who} 的{mine}攻击{theirs}")
        case events.PowerUsed(_, hero, seat, place):
            hero = hero_name(hero, lang)
            text = say(lang, f"{who} uses the {hero}'s power", f"{who} 使用{hero}的技能")
            return text + _aim(seat, place, lang, names)
        case events.TurnEnded():
            return say(lang, f"{who} ends the turn", f"{who} 结束回合")
    return ""


def _aim(seat: int | None, place: int, lang: str, names: Sequence[str]) -> str:
    if seat is None:
        return ""
    return say(lang, " on ", "，目标是 ") + _at(name_of(seat, names, lang), place, lang)


def _opening(event: Event, who: str, lang: str) -> str:
    match event:
        case events.CoinGiven(_, card):
            text = card_name(card, lang)
            return say(lang, f"{who} goes second, and gets a {text}", f"{who} 是后手，得到{text}")
        case events.MulliganOffered():
            return say(lang, "Each player may swap cards of their opening hand", "双方可以换起手牌")
        case events.MulliganAnswered(_, slots):
            listed = " ".join(map(str, slots))
            english, chinese = (f"swap {listed}", f"换牌 {listed}") if slots else ("keep", "保留")
            return say(
                lang, f"{who} answers in secret: {english}", f"{who} 选择{chinese}（暂不公开）"
            )
        case events.Swapped(_, slots) if slots:
            english = f"{who} swaps {counted(len(slots), 'card')}"
            return say(lang, english, f"{who} 换了 {len(slots)} 张牌")
        case events.Swapped():
            return say(lang, f"{who} keeps their hand", f"{who} 保留起手牌")
        case events.Reshuffled():
            return say(lang, f"{who}'s deck is shuffled again", f"{who} 的牌库重新洗过")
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
        case events.Healed(_, place, amount, health) if amount:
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
        case events.Triggered(_, _, card, name):
            text, chinese = card_name(card, lang), TRIGGERS[name].zh if name in TRIGGERS else name
            return printable(say(lang, f"{who}'s {text}: {name}", f"{who} 的{text}：{chinese}"))
        case events.Picked(_, place):
            return say(lang, "Chance picks ", "随机选中 ") + _at(who, place, lang)
        case events.Buffed(_, place, attack, health):
            stats = f"+{attack}/+{health}"
            return _at(who, place, lang) + say(lang, f" gains {stats}", f"获得 {stats}")
        case events.KeywordGiven(_, place, keyword):
            text = keywords_text([keyword], lang)
            return _at(who, place, lang) + say(lang, f" gains {text}", f"获得{text}")
        case events.Destroyed(_, place):
            return _at(who, place, lang) + say(lang, " is destroyed", "被消灭")
        case events.Silenced(_, place):
            return _at(who, place, lang) + say(lang, " is silenced", "被沉默")
        case events.Burned(_, card):
            text = card_text(card, lang)
            return say(
                lang, f"{who}'s hand is full, so {text} is lost", f"{who} 手牌已满，失去{text}"
            )
        case events.CrystalsGained(_, amount):
            english = f"{who} gains {counted(amount, 'crystal')} for this turn"
            return say(lang, english, f"{who} 本回合多得 {amount} 个水晶")
        case events.Stalled():
            return say(lang, "The effects do not end, so it is a draw", "效果没完没了，判为平局")
    return ""


def _at(who: str, place: int, lang: str) -> str:
    if place == HERO:
        return say(lang, f"{who}'s hero", f"{who} 的英雄")
    return say(lang, f"{who}'s minion {place}", f"{who} 的 {place} 号随从")
