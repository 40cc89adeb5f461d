"""When a minion's effects happen. To add a trigger, add a row here."""

from typing import NamedTuple

from paipu.core.model.events import Event
from paipu.games.duel.rules.events import Damaged, Died, Summoned, TurnBegan, TurnEnded


class Trigger(NamedTuple):
    """It follows an `event` that happens to the minion itself, or else to its owner."""

    name: str
    zh: str
    event: type[Event]
    text: str
    text_zh: str
    of_owner: bool = False
    aliases: tuple[str, ...] = ()


TRIGGERS = {
    trigger.name: trigger
    for trigger in (
        Trigger("battlecry", "战吼", Summoned, "Battlecry", "战吼"),
        Trigger("deathrattle", "亡语", Died, "Deathrattle", "亡语"),
        Trigger(
            "turn start",
            "回合开始",
            TurnBegan,
            "At the start of your turn",
            "你的回合开始时",
            of_owner=True,
            aliases=("start of turn", "回合开始时", "在你的回合开始时"),
        ),
        Trigger(
            "turn end",
            "回合结束",
            TurnEnded,
            "At the end of your turn",
            "你的回合结束时",
            of_owner=True,
            aliases=("end of turn", "回合结束时", "在你的回合结束时"),
        ),
        Trigger(
            "damaged",
            "受伤",
            Damaged,
            "When damaged",
            "受到伤害时",
            aliases=("受伤时", "受到伤害"),
        ),
    )
}
TRIGGERS_ON = {
    event: [trigger for trigger in TRIGGERS.values() if trigger.event is event]
    for event in {trigger.event for trigger in TRIGGERS.values()}
}
