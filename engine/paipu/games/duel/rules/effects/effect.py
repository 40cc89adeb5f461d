"""An effect as it is once its text is read, and all the effects of a card."""

from typing import Any

import msgspec

from paipu.games.duel.rules.effects.targets import CHOSEN, HEROES, MINIONS, Target
from paipu.games.duel.rules.effects.triggers import Trigger
from paipu.games.duel.rules.effects.verbs import Verb


class Effect(msgspec.Struct, frozen=True):
    """`value` is what the verb takes: a number, a pair of them, a keyword, a card or `None`."""

    verb: Verb
    value: Any = None
    target: Target | None = None
    trigger: Trigger | None = None

    def __str__(self) -> str:
        """The standard spelling, which cards and logs keep."""
        value = "{}/{}".format(*self.value) if self.verb.takes == "stats" else self.value
        words = [self.verb.name] if value is None else [self.verb.name, str(value)]
        if self.target is not None:
            words += [self.target.name] if value is None else ["to", self.target.name]
        return ("" if self.trigger is None else f"{self.trigger.name}: ") + " ".join(words)

    @property
    def is_aimed(self) -> bool:
        return self.target is not None and self.target.which == CHOSEN


class Script(msgspec.Struct, frozen=True):
    """`aims` has the groups that the player chooses one target from, for all the aimed effects."""

    effects: tuple[Effect, ...]
    aims: int


def script_from(effects: tuple[Effect, ...]) -> Script:
    """The choice must fit every effect's target, and be one that some effect can act on."""
    fitting, useful = HEROES | MINIONS, 0
    for effect in effects:
        if effect.target is not None and effect.is_aimed:
            fitting &= effect.target.among
            useful |= MINIONS if effect.verb.on == "minions" else HEROES | MINIONS
    return Script(effects, fitting & useful)
