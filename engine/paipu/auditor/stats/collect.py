"""What statistics take from one batch of games. Nothing is replayed: audit does that."""

from collections.abc import Hashable, Sequence
from hashlib import sha256
from typing import Any

import msgspec

from paipu.auditor.across.aborts import deals_of
from paipu.auditor.corpus.game_headers import player_of
from paipu.auditor.corpus.listing import records_in, roles_of
from paipu.auditor.corpus.selection import Selection
from paipu.auditor.game.checks import verdict_on
from paipu.auditor.game.findings import Finding
from paipu.auditor.stats.performance import Performances, tally_of
from paipu.auditor.stats.win_rates import WinRates, traits_of
from paipu.core.model.events import Aborted, Sat
from paipu.core.model.game import Game
from paipu.core.model.hooks.deal_statistics import Deal, Layout
from paipu.core.record import Record
from paipu.formats.results import GameInFile, as_stored

# The kinds of figure. Each is summed under a key that begins with the game's name and its kind.
FIRST, TOTAL, LUCK, OWN_ABORTS, OTHER_ABORTS = "first", "total", "luck", "own", "other"
PLAYER, SEAT, ROLE, MATE = "player", "seat", "role", "mate"


class Rows(msgspec.Struct):
    """Rows of numbers, end to end. Each has the deal that it is from, and the index of its key."""

    keys: dict[Hashable, int] = {}
    numbers: list[float] = []

    def add(self, deal: int, key: Hashable, *numbers: float) -> None:
        self.numbers += (deal, self.keys.setdefault(key, len(self.keys)), *numbers)


class Observed(msgspec.Struct):
    games: int = 0
    aborted: int = 0
    unread: list[Finding] = []
    deals: list[int] = []  # a hash of each, by which to know it if it comes again
    arranged: list[bool] = []
    # By game and whole layout, since two versions may give one name to different decks.
    shuffles: dict[tuple[str, Layout], tuple[list[int], list[bytes]]] = {}
    luck: Any = msgspec.field(default_factory=Rows)  # a value, and its mean, variance and third
    results: Any = msgspec.field(default_factory=Rows)  # won, points, points squared, flow
    names: dict[str, str] = {}
    versions: set[tuple[str, int]] = set()  # each with its game's name
    without_deals: set[str] = set()  # the games that have no `deals` hook
    performances: Performances = msgspec.field(default_factory=Performances)
    partial_matches: int = 0
    win_rates: WinRates = msgspec.field(default_factory=WinRates)


def observe(selection: Selection, items: list[GameInFile]) -> Observed:
    """The rows come back as pairs of a list of keys and an array."""
    import numpy as np

    seen = Observed()
    for file, number, record in records_in(items, selection, seen.unread):
        sitters = [event for event in record._events if type(event) is Sat]
        if any(sat.seat != seat for seat, sat in enumerate(sitters)):
            sitters = []
        chosen = [sat for sat in sitters if selection.player is None or selection.names(sat)]
        seen.games += 1
        seen.versions.add((record.game, record.version))
        seen.names.update({sat.player_id: sat.name for sat in sitters if sat.player_id})
        if record.installed and type(record._game).deals is Game.deals:
            seen.without_deals.add(record.game)
        elif record.installed:
            _add_deals(seen, record, chosen)
        else:  # its result counts, but only its rules can say what was dealt
            seen.unread += verdict_on(file, number, as_stored(record, None, exact=True)).findings
        scores, tally = record.scores, tally_of(record)
        if tally is not None:
            seen.performances.add(record.game, record._game.seats(record.rules), chosen, tally)
        # What was won in a few hands of a match would distort the mean of whole ones.
        is_partial = tally is not None and tally.places is None
        seen.partial_matches += is_partial
        if scores is None:
            seen.aborted += record.over
        elif len(scores) == len(sitters) and not is_partial:
            _add_results(seen.results, record, chosen, scores)
            if traits := traits_of(record):
                seen.win_rates.add(record.game, traits, [sat.seat for sat in chosen], scores)
            for sat in () if selection.player is None else chosen:
                _add_tablemates(seen.results, record.game, sitters, sat.seat, scores)
    seen.luck = list(seen.luck.keys), np.array(seen.luck.numbers, float).reshape(-1, 6)
    seen.results = list(seen.results.keys), np.array(seen.results.numbers, float).reshape(-1, 6)
    return seen


def _add_deals(seen: Observed, record: Record, sitters: list[Sat]) -> None:
    opened, game, add = record._opened, record.game, seen.luck.add
    for number, deal in enumerate(deals_of(record)):
        at = len(seen.deals)
        # The same cards from another seed, unless arranged, are a new deal and may be the evidence.
        source = b"" if opened.setup is not None else (opened.seed or b"") + number.to_bytes(4)
        key = deal.key or b"".join(deal.shuffles)
        seen.deals.append(int.from_bytes(sha256(source + key).digest()[:8]))
        seen.arranged.append(opened.setup is not None or opened.seed is None)
        owners, cards = seen.shuffles.setdefault((game, deal.layout), ([], []))
        owners += [at] * len(deal.shuffles)
        cards += deal.shuffles
        # Other people's records mostly number the seats from whoever begins.
        if deal.first is not None and opened.origin != "transcribed":
            add(at, (game, FIRST, record._game.seats(record.rules), deal.first), 0, 0, 0, 0)
        for measure in deal.measures:
            if measure.total is not None:
                add(at, (game, TOTAL, measure.name, None), sum(measure.values), *measure.total)
            for sat, seat in [(sat, sat.seat) for sat in sitters if sat.seat < len(measure.laws)]:
                whose = game, LUCK, measure.name, player_of(sat)
                add(at, whose, measure.values[seat], *measure.laws[seat])
        # Every deal counts: weak ones are thrown in, so the last is stronger than a fair one.
        if isinstance(record._ending, Aborted) and not deal.played_out:
            _add_abort(seen, game, deal, sitters, record._ending.seat)


def _add_abort(seen: Observed, game: str, deal: Deal, sitters: list[Sat], by: int | None) -> None:
    """Notes every player's hand, since one player may abort a game to save another."""
    for strength in deal.measures[:1]:
        for sat, value, law in [
            (sat, strength.values[sat.seat], strength.laws[sat.seat])
            for sat in sitters
            if sat.seat < len(strength.laws)
        ]:
            kind = OWN_ABORTS if sat.seat == by else OTHER_ABORTS
            key = game, kind, strength.name, player_of(sat)
            seen.luck.add(len(seen.deals) - 1, key, value, *law)


def _add_results(rows: Rows, record: Record, sitters: list[Sat], scores: Sequence[int]) -> None:
    game, roles = record.game, roles_of(record)
    for sat in sitters:
        points = scores[sat.seat]
        row = points > 0, points, points * points, 0
        rows.add(0, (game, PLAYER, player_of(sat)), *row)
        rows.add(0, (game, SEAT, (str(sat.seat), None)), *row)
        if sat.seat < len(roles):
            rows.add(0, (game, ROLE, (roles[sat.seat], None)), *row)


def _add_tablemates(
    rows: Rows, game: str, sitters: list[Sat], seat: int, scores: Sequence[int]
) -> None:
    """What a loser pays is shared among the winners, in proportion to what they won."""
    own, pot = scores[seat], sum(score for score in scores if score > 0)
    for mate, theirs in zip(sitters, scores, strict=True):
        if mate.seat != seat:
            flow = own * abs(theirs) / pot if own * theirs < 0 else 0
            key = game, MATE, player_of(sitters[seat]), player_of(mate)
            rows.add(0, key, own > 0, own, own * own, flow)
