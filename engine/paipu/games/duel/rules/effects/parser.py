"""Reads a card's effects. A mistake is named by its word, with what would do."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.duel.rules.effects.effect import Effect, Script
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.targets import (
    ADJACENT,
    HEROES,
    RANDOM,
    SELF,
    TARGETS,
    Target,
)
from paipu.games.duel.rules.effects.triggers import TRIGGERS, Trigger
from paipu.games.duel.rules.effects.verbs import VERBS, Verb
from paipu.games.duel.rules.effects.words import Part, Word, normalised, words_in
from paipu.games.duel.rules.events import Died, Summoned

MOST_EFFECTS, MOST_TYPED, MOST_BYTES = 6, 1_000, 300

_JOINING = ("then", "and", "然后", "然後", "并", "並", "并且", "並且", "再")
_TAKES = {
    "number": "a number, as in {} 2",
    "stats": "an attack and a health, as in {} 2/2",
    "keyword": f"a keyword: {', '.join(KEYWORDS)}",
    "card": "the name of a minion in the pool",
}


@lru_cache(maxsize=4096)
def script_of(text: str) -> Script:
    """For text in the standard spelling, which `checked_effects` has given."""
    return Script([_effect(each) for each in _split(text)])


def checked_effects(text: str, *, is_spell: bool) -> str:
    """The effects of a spell, or else of a minion, in the standard spelling."""
    if len(text) > MOST_TYPED:
        raise PaipuError(f"a card's effects take at most {MOST_TYPED:,} characters")
    typed, effects = _split(text), []
    if len(typed) > MOST_EFFECTS:
        raise PaipuError(f"a card has at most {MOST_EFFECTS} effects, and this has {len(typed)}")
    for each in typed:
        try:
            effects.append(_effect(each))
            _check_suits(effects[-1], is_spell=is_spell)
        except PaipuError as error:
            raise PaipuError(f"in {quoted(each)}, {error}") from None
    aimed = [effect.target.name for effect in effects if effect.is_aimed and effect.target]
    if aimed and not Script(effects).aims:
        both = " and ".join(map(quoted, dict.fromkeys(aimed)))
        raise PaipuError(f"a card has one target, which cannot be {both}; choose one")
    return spelled(effects)


def spelled(effects: Iterable[Effect]) -> str:
    text = "; ".join(map(str, effects))
    if len(text.encode()) > MOST_BYTES:
        raise PaipuError(f"a card's effects take at most {MOST_BYTES} bytes, as paipu spells them")
    return text


def _split(text: str) -> list[str]:
    return [each for each in map(normalised, re.split("[;；\n\r]", text)) if each]


def _effect(text: str) -> Effect:
    """The parts may come in any order, as they do in Chinese. A card's name ends the effect."""
    parts: dict[Part, Word] = {}
    words, name = _words_and_name(text)
    if unknown := [word for word in words if not word.meanings]:
        raise _unknown(unknown, words, text)
    for word in words:
        if "unit" not in word.meanings:
            parts[_part_of(word, parts)] = word
    if "verb" not in parts:
        raise PaipuError(f"nothing says what happens; the verbs are {', '.join(VERBS)}")
    verbs = parts["verb"].meanings["verb"]
    verb = next((each for each in verbs if each.takes in parts), verbs[0])
    for word in words:
        if verb not in word.meanings.get("unit", [verb]):
            raise PaipuError(
                f"{quoted(word.text)} does not go with {verb.name}, which {_does(verb)}"
            )
    value = _value(verb, parts, name)
    trigger = parts["trigger"].meanings["trigger"][0] if "trigger" in parts else None
    return Effect(verb, value, _target(verb, parts), trigger)


def _words_and_name(text: str) -> tuple[list[Word], str | None]:
    words = []
    for word in words_in(text):
        words.append(word)
        if any(verb.takes == "card" for verb in word.meanings.get("verb", ())):
            return words, text[word.end :].lstrip(" :")
    return words, None


def _part_of(word: Word, parts: dict[Part, Word]) -> Part:
    part = next((each for each in word.meanings if each not in parts), None)
    if part is None:
        first = parts[next(iter(word.meanings))].text
        advice = "an effect has one of each, so put ; between effects"
        raise PaipuError(f"{quoted(word.text)} comes after {quoted(first)}; {advice}")
    return part


def _unknown(unknown: list[Word], words: list[Word], text: str) -> PaipuError:
    """What the word should have been is told by the part that the effect lacks."""
    word, had = unknown[0].text, {part for each in words for part in each.meanings}
    verbs = [each.meanings["verb"] for each in words if "verb" in each.meanings]
    if word.lower() in _JOINING:
        return PaipuError(f"{quoted(word)} cannot join two effects; put ; between them")
    if not verbs or (words[0] is unknown[0] and ":" in text and "trigger" not in had):
        is_trigger = "trigger" not in had and (bool(verbs) or ":" in text[unknown[0].end :])
        return _none_of(word, "trigger", TRIGGERS) if is_trigger else _none_of(word, "verb", VERBS)
    verb = next((each for each in verbs[0] if each.takes in had), verbs[0][0])
    if verb.takes == "keyword" and "keyword" not in had:
        return _none_of(word, "keyword", KEYWORDS)
    if verb.takes in ("number", "stats") and verb.takes not in had:
        return PaipuError(f"{quoted(word)} will not do; {_takes(verb)}")
    if verb.on == "owner" or "target" in had:
        return PaipuError(f"{quoted(word)} is a word too many; {verb.name} {_does(verb)}")
    phrase = " ".join([each.text for each in unknown])
    return _none_of(phrase, "target", TARGETS)


def _none_of(word: str, what: str, table: dict[str, Any]) -> PaipuError:
    names = [row.name if word.isascii() else row.zh for row in table.values()]
    near = " or ".join(map(quoted, get_close_matches(word.lower(), names, 2, 0.75)))
    hint = f"did you mean {near}? They" if near else "they"
    return PaipuError(f"{quoted(word)} is no {what}; {hint} are {', '.join(names)}")


def _does(verb: Verb) -> str:
    value = {"number": "N", "stats": "+A/+H", "keyword": "KEYWORD", "card": "NAME"}.get(verb.takes)
    return f"means {quoted(verb.text.format(whom='TARGET', value=value, s='s'))}"


def _takes(verb: Verb) -> str:
    return f"{verb.name} takes {_TAKES.get(verb.takes, 'only a target').format(verb.name)}"


def _value(verb: Verb, parts: dict[Part, Word], name: str | None) -> Any:
    for part, word in parts.items():
        if part in ("number", "stats", "keyword") and part != verb.takes:
            raise PaipuError(f"{quoted(word.text)} will not do; {_takes(verb)}")
    if verb.takes == "nothing" or name:
        return name
    if verb.takes == "card" or verb.takes not in parts:
        raise PaipuError(f"{quoted(parts['verb'].text)} lacks something; {_takes(verb)}")
    word = parts[verb.takes]
    value = word.meanings[verb.takes][0]
    if verb.takes == "keyword":
        return value.name
    numbers = value if verb.takes == "stats" else (value,)
    if min(numbers) < 0 or not 1 <= max(numbers) <= verb.most:
        span = f"0/1 to {verb.most}/{verb.most}" if verb.takes == "stats" else f"1 to {verb.most}"
        raise PaipuError(f"{quoted(word.text)} is out of range; {verb.name} takes from {span}")
    return value


def _target(verb: Verb, parts: dict[Part, Word]) -> Target | None:
    word = parts.get("target")
    if verb.on == "owner":
        if word is not None:
            raise PaipuError(
                f"{quoted(word.text)} will not do; {verb.name} is for the card's owner"
            )
        return None
    fitting = [each for each in TARGETS.values() if verb.on == "anyone" or each.among & ~HEROES]
    names = ", ".join([each.name if parts["verb"].text.isascii() else each.zh for each in fitting])
    if word is None:
        raise PaipuError(f"{quoted(parts['verb'].text)} needs a target; they are {names}")
    target: Target = word.meanings["target"][0]
    if target not in fitting:
        raise PaipuError(f"{quoted(word.text)} is no minion; {verb.name} takes {names}")
    if target.which == RANDOM and verb.on == "minions":  # so that the card says what it does
        minions = (RANDOM, target.among & ~HEROES)
        return next((each for each in fitting if (each.which, each.among) == minions), target)
    return target


def _check_suits(effect: Effect, *, is_spell: bool) -> None:
    trigger: Trigger | None = effect.trigger
    if is_spell and trigger is not None:
        raise PaipuError(f"{quoted(trigger.name)} is for a minion; a spell happens when it is cast")
    if not is_spell and trigger is None:
        when = ", ".join(TRIGGERS)
        raise PaipuError(f"a minion's effect must say when: {when}; or make the card's kind spell")
    target = effect.target
    if target is None:
        return
    others = "choose another target, such as " + ("a random one" if effect.is_aimed else "target")
    if trigger is None and target.among & (SELF | ADJACENT):
        raise PaipuError(f"{quoted(target.name)} is for a minion, not a spell; {others}")
    if trigger is not None and effect.is_aimed and trigger.event is not Summoned:
        raise PaipuError(
            f"{quoted(target.name)} is chosen only for a battlecry or a spell; {others}"
        )
    if trigger is not None and trigger.event is Died and target.among == SELF:
        raise PaipuError(f"{quoted(target.name)} is dead by then; choose a target such as adjacent")
