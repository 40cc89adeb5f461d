"""Looks for a store's archived games in the logs that are audited with it."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from pathlib import PurePath

from paipu._words import counted, printable
from paipu.auditor.across.game_index import GameIndex, bare_row
from paipu.auditor.game.findings import Finding
from paipu.auditor.stores.audited_stores import AuditedStore


def with_archived(store: AuditedStore, name: str, index: GameIndex, rows: range) -> GameIndex:
    """The store's games as its seal should list them, less those that have lost rows."""
    merged, archived, place = GameIndex(), store.archived, 0

    def add(game: bytes, number: int) -> None:
        if game[:8] not in store.incomplete:
            merged.add(name, bare_row(game[:8], game[8:], number))

    for at in rows:
        number = index[at].number
        while place < len(archived) and archived[place].number < number:
            add(archived.sealable(place), 0)
            place += 1
        add(index.sealable(at), number)
    for rest in range(place, len(archived)):
        add(archived.sealable(rest), 0)
    return merged


def find_archived(
    store: AuditedStore, name: str, index: GameIndex, stores: Container[str]
) -> tuple[list[Finding], Counter[str]]:
    """The findings, and how many games of each log the store accounts for."""
    archived = store.archived
    places = {archived.sealable(place)[:8]: place for place in range(len(archived))}
    found, changed, accounted = bytearray(len(archived)), dict[int, int](), Counter[str]()
    logs = [(file, rows) for file, rows in index.files() if places and file not in stores]
    for file, rows in logs:
        for at in rows:
            game = index.sealable(at)
            if (place := places.get(game[:8])) is None:
                continue
            if game == archived.sealable(place):
                found[place] = True
            else:
                changed[at] = place
            accounted[file] += 1
    findings = []
    for at, place in changed.items():
        if archived[place].id not in store.incomplete:
            words = f"its digest is not the one that {name} kept when it was archived"
            findings.append(index.finding("game_changed", at, words))
        found[place] = True
    given = {PurePath(file).name for file, _ in logs}
    return findings + list(_absent(store, name, found, given)), accounted


def _absent(store: AuditedStore, name: str, found: bytearray, given: set[str]) -> Iterator[Finding]:
    """One finding for each archive, at the first of its games that no log has."""
    absent, seen = defaultdict[str, list[int]](list), set[str]()
    for archive, places in store.archived.files():
        for place in places:
            if found[place]:
                seen.add(archive)
            elif store.archived[place].id not in store.incomplete:
                absent[archive].append(place)
    for archive, lacking in absent.items():
        more = f", with {counted(len(lacking) - 1, 'other game')}" * (len(lacking) > 1)
        moved = f"it was archived to {printable(archive)}{more}"
        if archive in seen or PurePath(archive).name in given:
            code, words = "game_removed", f"{moved}, and is gone from that log"
        else:
            code, words = "archive_missing", f"{moved}; add that log to the audit"
        yield Finding(code, name, store.archived[lacking[0]].id.hex(), 0, words, 0)
