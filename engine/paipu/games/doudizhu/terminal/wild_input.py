"""Lets a person type the cards that they hold, where wild ones among them make only one play."""

from typing import Any

from msgspec.structs import replace

from paipu._errors import PaipuError
from paipu.core.model.json_data import to_data
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.api import plays
from paipu.games.doudizhu.rules.notation import exact_text, parse


def with_wild_cards_named(typed: str, view: Any) -> str:
    """Anything else is left as typed, for the rules to take or refuse."""
    wild = getattr(view, "wild", None)  # an older server's view has none
    if wild is None:
        return typed
    try:
        held = parse(typed)
        if not isinstance(held, Play) or held.wild:
            return typed
        found = plays(held, view.to_beat, variant=to_data(view.rules)["variant"], wild=wild)
    except PaipuError:
        return typed
    whole = [play for play in found if len(str(play).partition("*")[0]) == len(str(held))]
    if len(whole) != 1 or not whole[0].wild:
        return typed
    return exact_text(replace(whole[0], cards=held.cards))
