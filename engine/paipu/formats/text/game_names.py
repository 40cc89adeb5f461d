"""Finds the installed games that a typed name or title could mean."""

from paipu.formats.games import loadable_games, parents_of
from paipu.formats.text.syntax import keyword_of


def games_called(name: str) -> list[str]:
    """A title's last words will do for it, as in speech."""
    games = {game.name: game for game in loadable_games()}
    titles = {key: [*map(keyword_of, (key, *game.titles.values()))] for key, game in games.items()}
    typed = keyword_of(name)
    named = [key for key in titles if typed in titles[key]] or [
        key for key in titles if len(typed) > 1 and any(t.endswith(typed) for t in titles[key])
    ]
    # House rules inherit their parent's titles, which go on meaning the parent.
    named = [key for key in named if parents_of(games[key]).isdisjoint(named)]
    return [key for key in named if _is_the_plain_one(key, named, titles)] or named


def _is_the_plain_one(key: str, named: list[str], titles: dict[str, list[str]]) -> bool:
    """Whether its name ends a title of each of the others, as "chess" ends "Chinese chess"."""
    name = keyword_of(key)
    return all(any(title.endswith(name) for title in titles[other]) for other in named)
