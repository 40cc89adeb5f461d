"""The board and lists of cards, drawn for a terminal. Colour only repeats what the words say."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from paipu._words import name_of, say
from paipu.games.duel.rules.cards import MOST_CRYSTALS, Card
from paipu.games.duel.rules.descriptions import card_name, hero_name, keywords_text
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.events import Summoned
from paipu.games.duel.rules.view import CardText, MinionView, View

Wording = Callable[[str], CardText]  # of a card's `effects`

_DEAD_SHOWN = 3
_LONGEST_BAR = 40


def board(
    view: View,
    names: Sequence[str],
    hands: Mapping[int, Sequence[Card]],
    wording: Wording,
    lang: str,
) -> RenderableType:
    """The viewer's side is the lower one, and the two boards meet in the middle."""
    near = view.seat or 0
    far = 1 - near
    return Group(
        *_hand(view, far, hands, wording, lang),
        *_hero(view, far, names, lang),
        _minions(view, far, wording, lang),
        Rule(Text(_situation(view, names, lang)), style="dim"),
        _minions(view, near, wording, lang),
        *_hero(view, near, names, lang),
        *_hand(view, near, hands, wording, lang),
        *_mulligan(view, lang),
    )


def card_list(
    cards: Sequence[Card], wording: Wording, lang: str, *, counted: bool = False
) -> RenderableType:
    copies = Counter(cards)
    grid = _grid("right", "left", "right", "right", "left")
    for card in sorted(copies if counted else cards, key=lambda card: card.cost):
        count = Text(f"{copies[card]}x" if counted else "")
        grid.add_row(count, *_card_cells(card, wording, lang))
    return grid


def cost_curve(curve: Mapping[int, int], lang: str) -> RenderableType:
    grid = _grid("right", "right", "left")
    grid.add_row(Text(say(lang, "cost", "费用")), Text(say(lang, "cards", "张数")), style="bold")
    scale = max(1.0, max(curve.values()) / _LONGEST_BAR)
    for cost, count in curve.items():
        bar = "#" * max(round(count / scale), min(count, 1))
        grid.add_row(Text(str(cost)), Text(str(count)), Text(bar, style="cyan"))
    if not (too_costly := sum(count for cost, count in curve.items() if cost > MOST_CRYSTALS)):
        return grid
    english = f"Never playable, as they cost over {MOST_CRYSTALS}: {too_costly}"
    return Group(
        grid, Text(say(lang, english, f"费用超过 {MOST_CRYSTALS}、永远无法打出：{too_costly} 张"))
    )


def _situation(view: View, names: Sequence[str], lang: str) -> str:
    if view.scores is not None and 1 not in view.scores:
        return say(lang, "a draw", "平局")
    if view.scores is not None:
        who = name_of(view.scores.index(1), names, lang)
        return say(lang, f"{who} wins", f"{who} 获胜")
    if view.phase == "mulligan" and view.first is not None:
        who = name_of(view.first, names, lang)
        return say(lang, f"opening hands: {who} will start", f"起手换牌：{who} 先手")
    if view.turn is None:
        return say(lang, "not begun", "尚未开始")
    who = name_of(view.turn, names, lang)
    if view.phase == "discarding":
        return say(lang, f"{who} must discard a card", f"{who} 须弃一张牌")
    return say(lang, f"turn {view.turns}: {who}", f"第 {view.turns} 回合：{who}")


def _mulligan(view: View, lang: str) -> list[Text]:
    if view.phase != "mulligan" or view.seat is None:
        return []
    if view.swapping is not None:
        return [Text(say(lang, "Waiting for both players to answer.", "等待双方选定。"))]
    english = "Type keep, or swap and the cards to put back, as in swap 1 3."
    return [Text(say(lang, english, "输入“保留”，或“换牌”加上要换掉的牌，如：换牌 1 3。"))]


def _hero(view: View, seat: int, names: Sequence[str], lang: str) -> list[Text]:
    hero = view.heroes[seat]
    deck = str(view.deck_sizes[seat])
    if hero.name and not view.deck_sizes[seat]:
        deck += say(lang, f" (next draw costs {hero.fatigue})", f"（下次疲劳 {hero.fatigue}）")
    summary = Text("  ").join(
        [
            Text(f"{name_of(seat, names, lang)} ({hero_name(hero.name, lang)})", style="bold"),
            Text(say(lang, "health ", "生命 ") + f"{hero.health}/{hero.full_health}", "red"),
            Text(say(lang, "crystals ", "水晶 ") + f"{hero.crystals}/{hero.full_crystals}", "cyan"),
            Text(say(lang, "hand ", "手牌 ") + str(view.hand_sizes[seat])),
            Text(say(lang, "deck ", "牌库 ") + deck),
        ]
    )
    used = say(lang, ", used", "，已用") if hero.power_used and seat == view.turn else ""
    english = f"  power (cost {hero.power_cost}{used}): {hero.power}"
    power = say(lang, english, f"  技能（{hero.power_cost} 费{used}）：{hero.power_zh}")
    return [summary, Text(power, style="dim"), _graveyard(view.graveyards[seat], lang)]


def _graveyard(cards: Sequence[Card], lang: str) -> Text:
    latest = [card_name(card, lang) for card in cards[-_DEAD_SHOWN:]]
    listed = say(lang, ", ", "、").join(["..."] * (len(cards) > len(latest)) + latest)
    title = say(lang, "  graveyard ", "  墓地 ") + str(len(cards))
    return Text(title + (say(lang, ": ", "：") + listed if cards else ""), style="dim")


def _minions(view: View, seat: int, wording: Wording, lang: str) -> RenderableType:
    if not view.boards[seat]:
        return Text(say(lang, "  no minions", "  没有随从"), style="dim")
    grid = _grid("right", "left", "right", "left")
    for place, minion in enumerate(view.boards[seat], 1):
        stats = Text.assemble(
            f"{minion.attack}/", (str(minion.health), "red" if minion.damage else "")
        )
        keywords = [word for word in minion.keywords if word != "shield" or minion.shield]
        status = _joined(
            "  ",
            Text(keywords_text(keywords, lang), style="yellow"),
            _condition(minion, seat == view.turn, lang),
        )
        # A battlecry is over by the time that its minion is seen here.
        triggers = [effect.trigger for effect in script_of(minion.effects).effects]
        is_live = any(trigger and trigger.event is not Summoned for trigger in triggers)
        text = _card_text(minion.effects if is_live else "", wording, lang)
        name = Text(card_name(minion.card, lang))
        grid.add_row(Text(f"  {place}"), name, stats, _joined("\n", status, text))
    return grid


def _condition(minion: MinionView, to_move: bool, lang: str) -> Text:
    notes = []
    if minion.frozen:
        notes.append(Text(say(lang, "frozen", "冻住"), style="cyan"))
    elif to_move and minion.ready:
        notes.append(Text(say(lang, "ready", "可攻击"), style="green"))
    elif to_move:
        notes.append(Text(say(lang, "resting", "休息"), style="dim"))
    card = minion.card
    if minion.effects != card.effects or set(card.keywords) - set(minion.keywords):
        notes.append(Text(say(lang, "silenced", "被沉默"), style="magenta"))
    gained = minion.attack - card.attack, minion.health + minion.damage - card.health
    if any(gained):
        notes.append(Text(say(lang, "buffed ", "强化 ") + "{:+}/{:+}".format(*gained), "green"))
    if minion.damage:
        notes.append(Text(say(lang, f"{minion.damage} damage", f"受伤 {minion.damage}"), "red"))
    return Text(say(lang, ", ", "，")).join(notes)


def _hand(
    view: View, seat: int, hands: Mapping[int, Sequence[Card]], wording: Wording, lang: str
) -> list[RenderableType]:
    if not hands.get(seat):
        return []
    grid = _grid("right", "left", "right", "right", "left")
    for slot, card in enumerate(hands[seat], 1):
        is_playing = seat == view.turn and view.phase != "mulligan"
        too_costly = is_playing and card.cost > view.heroes[seat].crystals
        grid.add_row(
            Text(f"  {slot}"),
            *_card_cells(card, wording, lang),
            style="dim" if too_costly else None,
        )
    return [Text(say(lang, "Hand", "手牌"), style="bold"), grid]


def _card_cells(card: Card, wording: Wording, lang: str) -> list[Text]:
    stats = say(lang, "spell", "法术") if card.kind == "spell" else f"{card.attack}/{card.health}"
    keywords = Text(keywords_text(card.keywords, lang), style="yellow")
    return [
        Text(card_name(card, lang)),
        Text(say(lang, f"cost {card.cost}", f"{card.cost} 费"), style="cyan"),
        Text(stats),
        _joined("  ", keywords, _card_text(card.effects, wording, lang)),
    ]


def _card_text(effects: str, wording: Wording, lang: str) -> Text:
    return Text(say(lang, wording(effects).en, wording(effects).zh) if effects else "")


def _joined(between: str, *parts: Text) -> Text:
    return Text(between).join(part for part in parts if part)


def _grid(*sides: str) -> Table:
    grid = Table.grid(padding=(0, 2))
    for side in sides:
        grid.add_column(justify="right" if side == "right" else "left", overflow="fold")
    return grid
