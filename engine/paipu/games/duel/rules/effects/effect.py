"""An effect as it is once its text is read, and all the effects of a card.

These are plain classes, since compiled rules read their fields faster than a struct's.
"""

from collections.abc import Iterable
from typing import Any

from paipu.games.duel.rules.effects.targets import ALL, CHOSEN, HEROES, MINIONS, MY_HERO, Target
from paipu.games.duel.rules.effects.triggers import Trigger
from paipu.games.duel.rules.effects.verbs import Verb


class Effect:
    """`value` is what the verb takes: a number, a pair of them, a keyword, a card or `None`."""

    def __init__(
        self, verb: Verb, value: Any, target: Target | None = None, trigger: Trigger | None = None
    ) -> None:
        self.verb, self.value, self.target, self.trigger = verb, value, target, trigger
        self.act, self.is_for_minions = verb.act, verb.on == "minions"
        self.among, self.which = (MY_HERO, ALL) if target is None else (target.among, target.which)
        self.is_aimed = self.which == CHOSEN

    def __str__(self) -> str:
        """The standard spelling, which cards and logs keep."""
        value = "{}/{}".format(*self.value) if self.verb.takes == "stats" else self.value
        words = [self.verb.name] if value is None else [self.verb.name, str(value)]
        if self.target is not None:
            words += [self.target.name] if value is None else ["to", self.target.name]
        return ("" if self.trigger is None else f"{self.trigger.name}: ") + " ".join(words)


class Script:
    """`aims` has the groups that the player chooses one target from, for all the aimed effects.

    The choice must fit every effect's target, and be one that some effect can act on.
    """

    def __init__(self, effects: Iterable[Effect]) -> None:
        self.effects = tuple(effects)
        fitting, useful = HEROES | MINIONS, 0
        for effect in self.effects:
            if effect.is_aimed:
                fitting &= effect.among
                useful |= MINIONS if effect.is_for_minions else HEROES | MINIONS
        self.aims = fitting & useful
