"""Stores filled without a host, which is far quicker, and SQL to damage them with."""

import asyncio
import re
import sqlite3
from contextlib import closing
from functools import cache

import msgspec

import paipu
from paipu.core.storage.table_notes import (
    Listing,
    Note,
    Occupant,
    Progress,
    Seating,
    TableSettings,
    encode_note,
)
from paipu.log.stores.catalog import catalog_of
from paipu.log.stores.locations import open_store
from paipu.log.stores.urls import is_postgres
from paipu.server import Change
from paipu.server.finished.filings import file_tables, next_to_file
from tests.auditor.logs import DAY, MARCH, NAMES
from tests.cli.running import paipu_command

SEATING = Seating(TableSettings(), tuple(map(Occupant, NAMES[:3])), 0)


@cache
def game(n, over=True):
    """The record and changes of a game that is played on day `n + 1` of March 2025."""
    table = paipu.Table("doudizhu", players=NAMES[:3], seed=n, clock=lambda: MARCH + n * DAY)
    return changes_of(table, None if over else 4)


def changes_of(table, moves=None):
    """Four changes: the opening, one move, another, and the rest."""
    table.commit(opening := table.prepare_save())
    frames = [opening.frame]
    while not table.over and len(frames) - 1 != moves:
        step = table.prepare(table.to_act[0], table.legal(table.to_act[0])[-1])
        table.commit(step)
        frames.append(step.frame)
    at = round((table.record().started or 0) * 1000)
    listing = Listing(table.id, table.game, "", "playing", 3, NAMES[:3], {}, at)
    changes = []
    for version, frame in enumerate([*frames[:3], b"".join(frames[3:])]):
        over = table.over and version == 3
        turns = (len(frames) - 1, 0, 0)  # only the last note's count
        progress = Progress(
            "over" if over else "playing", at, at, turns, (0,) * 3, table.to_act or (0,)
        )
        note = encode_note(Note(progress, None if version else SEATING))
        summary, due = (b"", None) if over else (msgspec.msgpack.encode(listing), 2**50)
        changes.append(Change(table.id, version, frame, note, summary, due))
    return table.record(), changes


def store_games(location, games, *, filed=False):
    """Writes games as `changes_of` gives them, in order, and gives their records."""

    async def write():
        store = open_store(location)
        for _, changes in games:
            assert all(await store.write(changes[:1]))
        for version in range(1, 4):
            assert all(await store.write([changes[version] for _, changes in games]))
        while filed and (tables := await next_to_file(catalog_of(store))):
            await file_tables(catalog_of(store), tables)
        await store.close()

    asyncio.run(write())
    return [record for record, _ in games]


def run_sql(location, *statements):
    """`@n` stands for the number of table n, from 0, since PostgreSQL leaves gaps."""
    if is_postgres(str(location)):
        import psycopg

        connection, prefix = psycopg.connect(location), "paipu_"
    else:
        connection, prefix = sqlite3.connect(location), ""
    with closing(connection):
        numbers = connection.execute(f"SELECT number FROM {prefix}tables ORDER BY 1").fetchall()
        for statement in statements:
            text, *values = [statement] if isinstance(statement, str) else statement
            text = re.sub(r"\b(tables|changes|packs|finished)\b", rf"{prefix}\1", text)
            text = re.sub(r"@(\d+)", lambda found: str(numbers[int(found[1])][0]), text)
            connection.execute(text.replace("?", "%s") if prefix else text, values)
        connection.commit()


def audited(*arguments):
    """The code and game of each finding."""
    report = paipu_command("audit", *arguments, "--json").json
    return [(finding["code"], finding["game"]) for finding in report["findings"]]
