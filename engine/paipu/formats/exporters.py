"""The formats that games write for other people's programs."""

from paipu.core.model.game import Game
from paipu.core.record import Record
from paipu.formats.games import loadable_games
from paipu.formats.results import ReadError


class NotOffered(ReadError):
    """A game cannot be written in a format that only others have."""

    def __init__(self, game: str, form: str) -> None:
        owners = [each.name for each in loadable_games() if form in _names_of(each)]
        problem = f"{game} cannot be exported as {form}, which is a format of {', '.join(owners)}"
        super().__init__(f"{problem}; export it as text or jsonl", "unsupported")


def foreign_suffixes() -> dict[str, tuple[str, ...]]:
    """By each format's name. This loads every installed game."""
    return {each.name: each.suffixes for game in loadable_games() for each in game.exporters()}


def foreign_text(record: Record, form: str) -> str:
    for exporter in record._game.exporters():
        if exporter.name == form:
            return exporter.write(record.rules, record.players, record.events)
    raise NotOffered(record.game, form)


def _names_of(game: Game) -> list[str]:
    return [exporter.name for exporter in game.exporters()]
