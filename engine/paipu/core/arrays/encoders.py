"""Finds a game's encoder by name, and the quickest way to write its rows."""

from typing import Any, TypeVar

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.arrays.row_writer import DirectWriter, RowWriter
from paipu.core.loading.checked_class import keeps_compiled
from paipu.core.model.events import Settings
from paipu.core.model.game import Game
from paipu.core.model.hooks.encoder import Encoder
from paipu.core.model.hooks.history_encoder import HistoryEncoder
from paipu.core.model.settings import checked_settings

Rules = TypeVar("Rules", bound=Settings)


def as_rules(kind: type[Rules], given: object) -> Rules:
    """Users call `Game.encoder` themselves, so it takes what `Table` does: a dict, or `None`."""
    if isinstance(given, kind):
        return given
    return checked_settings(kind, {} if given is None else given, "rules")


def encoder_named(game: Game, rules: Any, name: str) -> Encoder:
    offered = game.encoders(rules)
    if not isinstance(name, str) or name not in offered:
        raise PaipuError(f"{game.name} has no encoder {quoted(name)}; it has: {', '.join(offered)}")
    return offered[name]


def history_of(encoder: Encoder) -> HistoryEncoder | None:
    return encoder if isinstance(encoder, HistoryEncoder) else None


def writer_for(game: Game, encoder: Encoder) -> RowWriter:
    """Of the part before any history. A subclass that changes what seats see is asked for views."""
    base = encoder._base if isinstance(encoder, HistoryEncoder) else encoder
    direct: type[DirectWriter] | None = vars(type(base)).get("_paipu_writer")
    if direct is None or not keeps_compiled(game, ("view", "redact", "encoder", "encoders")):
        return RowWriter(game, base)
    return direct(game, base, keeps_compiled(game, ("to_act", "legal")))
