"""Checks that each game of a series follows the game that it names."""

from collections.abc import Callable, Iterable, Sequence

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.across.game_index import GameIndex
from paipu.auditor.corpus.game_headers import GameHeader
from paipu.auditor.game.findings import Finding
from paipu.core.model.series import SERIES_KEY, SeriesLink, series_link
from paipu.core.record import any_record
from paipu.core.storage.stored_games import StoredGame


class LinkedGame(msgspec.Struct, frozen=True, gc=False):
    file: str
    number: int
    id: str
    digest: str
    selected: bool
    aborted: bool
    link: SeriesLink | None  # `None` if it is ill-formed


def linked_game(
    file: str, number: int, game: StoredGame, header: GameHeader, selected: bool
) -> list[LinkedGame]:
    """Empty for a game that is in no series."""
    try:
        if (link := series_link(header.opened)) is None:
            return []
    except (ValueError, RecursionError):
        link = None
    if link and (link.game > link.of or (link.game == 1) != (link.previous is None)):
        link = None
    digest = header.digest.hex()
    return [LinkedGame(file, number, header.id, digest, selected, _is_aborted(game), link)]


def _is_aborted(game: StoredGame) -> bool:
    try:
        record = any_record(game.stored, game.count)
    except PaipuError:  # which has a finding of its own
        return False
    return record.over and record.scores is None


def series_findings(
    games: Sequence[LinkedGame],
    index: GameIndex,
    unread: Callable[[], Iterable[bytes]],
    *,
    whole: bool,
) -> list[Finding]:
    """`unread` gives the digests of games that stores vouch for. If `whole`, none may be absent."""
    by_digest = {game.digest: game for game in reversed(games)}
    absent = {game.link.previous for game in games if game.link and game.selected}
    absent = {digest for digest in absent if digest and digest not in by_digest}
    unlinked = absent and absent.intersection(index[at].digest.hex() for at in range(len(index)))
    if absent := absent - unlinked:
        absent.difference_update(digest.hex() for digest in unread())
    findings, followers = [], dict[str, LinkedGame]()
    for game in games:
        link, code, problem = game.link, "malformed", None
        if link is None:
            problem = f'"{SERIES_KEY}" in its meta is not a place in a series'
        elif link.previous is not None:
            rival = followers.setdefault(link.previous, game)
            if link.previous in by_digest:
                problem = _disagreement(link, by_digest[link.previous])
            elif link.previous in unlinked:
                problem = f"it is {_place(link)}, but follows a game that is in no series"
            elif whole and link.previous in absent:
                code = "game_missing"
                problem = (
                    f"it is {_place(link)}, and no game that was audited has the digest of the "
                    f"one before, {link.previous}"
                )
            if problem is None and rival.id != game.id:
                problem = f"it is {_place(link)}, but game {rival.id} follows the same game"
        if problem is not None and game.selected:
            findings.append(Finding(code, game.file, game.id, 0, problem, game.number))
    return findings


def _disagreement(link: SeriesLink, before: LinkedGame) -> str | None:
    if before.link is None:
        return None  # that game has the finding
    if (before.link.id, before.link.game + 1, before.link.of) != (link.id, link.game, link.of):
        return f"it is {_place(link)}, but follows {before.id}, which is {_place(before.link)}"
    if before.aborted:
        return f"it is {_place(link)}, which ended when game {before.id} was aborted"
    return None


def _place(link: SeriesLink) -> str:
    return f"game {link.game} of {link.of} in series {link.id}"
