"""A card's wording on screen, made from its effects."""

from collections.abc import Callable
from itertools import groupby

from paipu._words import printable, say
from paipu.games.duel.rules.cards import Card
from paipu.games.duel.rules.effects.effect import Effect
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.effects.targets import TARGETS

Lookup = Callable[[str], Card]


def effects_text(effects: str, lang: str, card_named: Lookup | None = None) -> str:
    """`card_named` finds the minions that are summoned; without it they are only named."""
    script, sentences, has_aimed = script_of(effects), [], False
    # The first aimed effect names what may be chosen, and later ones refer back to that.
    choice = next((t for t in TARGETS.values() if t.among == script.aims), TARGETS["target"])
    for trigger, alike in groupby(script.effects, lambda effect: effect.trigger):
        clauses = []
        for effect in alike:
            target = choice if effect.is_aimed else effect.target
            whom = "" if target is None else say(lang, target.text, target.text_zh)
            if effect.is_aimed and has_aimed:
                whom = say(lang, "it", "该目标")
            has_aimed |= effect.is_aimed
            clauses.append(_clause(effect, whom, lang, card_named))
        text = say(lang, ", then ", "，然后").join(clauses)
        text = text[0].upper() + text[1:] + say(lang, ".", "。")
        when = "" if trigger is None else say(lang, f"{trigger.text}: ", f"{trigger.text_zh}：")
        sentences.append(when + text)
    return printable(say(lang, " ", "").join(sentences))


def _clause(effect: Effect, whom: str, lang: str, card_named: Lookup | None) -> str:
    verb, value = effect.verb, effect.value
    if verb.takes == "stats":
        value = "+{}/+{}".format(*value)
    elif verb.takes == "keyword":
        value = say(lang, value, KEYWORDS[value].zh)
    elif verb.takes == "card" and card_named is not None:
        card = card_named(value)
        stats = f"{card.attack}/{card.health}"
        value = say(lang, f"{card.name} ({stats})", f"{card.zh or card.name}（{stats}）")
    return say(lang, verb.text, verb.text_zh).format(whom=whom, value=value, s="s" * (value != 1))
