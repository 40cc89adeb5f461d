"""A pool from someone's file, as the value that the `pool` option takes."""

import os
from pathlib import Path
from typing import Any

import msgspec

from paipu._errors import PaipuError
from paipu._words import printable, quoted
from paipu.games.duel.card_files.effect_cells import are_effects, names_effects
from paipu.games.duel.card_files.effect_columns import EffectColumns
from paipu.games.duel.card_files.formats import read_rows
from paipu.games.duel.card_files.kinds import kind_headers, kind_of
from paipu.games.duel.card_files.other_columns import check_others, note_ignored, without_columns
from paipu.games.duel.card_files.remarks import Remarks
from paipu.games.duel.card_files.rows import Layout, Row
from paipu.games.duel.card_files.values import (
    is_blank,
    keywords_in,
    name_in,
    number_in,
    points,
    shown,
)
from paipu.games.duel.rules.options import Entry
from paipu.games.duel.rules.pools.validation import checked_pool

_PLAIN_MINION = {"kind": "minion", "effects": ""}


def _is_card(row: Row) -> bool:
    numbers = points(row.fields.get("attack")), points(row.fields.get("health"))
    cells = (cell for header, cell in row.others.items() if names_effects(header))
    is_whole = None not in numbers or (kind_of(row) == "spell" and any(map(are_effects, cells)))
    return bool(row.fields.get("name")) and is_whole


_LAYOUT = Layout(
    fields=("name", "attack", "health", "cost", "keywords", "zh"),
    required=("name", "attack", "health"),
    summed=("attack", "health"),
    sections=("cards", "card", "pool", "卡牌"),
    is_card=_is_card,
)


def read_cards(
    path: str | os.PathLike[str], *, encoding: str | None = None
) -> list[dict[str, Any]]:
    """The cards in a CSV, JSON or TOML file, checked, for the rule option `pool`.

    Only a spell has the key `kind`, and only a card with effects has `effects`.
    """
    remarks = Remarks(printable(os.fspath(path)))
    rows = read_rows(Path(path), encoding, _LAYOUT, remarks)
    columns = EffectColumns(rows, remarks)
    read = {*columns.headers, *kind_headers(rows)}
    note_ignored(without_columns(rows, {*read, *columns.prose}), remarks)
    found = [(row, entry) for row in rows if (entry := _entry(row, columns, remarks))]
    rows, entries = [row for row, _ in found], [entry for _, entry in found]
    check_others(without_columns(rows, read), ("keywords", "cost", "zh"))
    remarks.tell()  # first, since they may explain why there are too few cards
    checked_pool([entry._card() for entry in entries], remarks.file, lambda n: rows[n].where)
    return [_fields_of(entry) for entry in entries]


def _entry(row: Row, columns: EffectColumns, remarks: Remarks) -> Entry | None:
    name, kind = name_in(row, "name"), kind_of(row)
    if kind == "unplayable":
        remarks.add("left out, as neither minions nor spells", name, row.where)
        return None
    if kind == "minion":
        _check_has_stats(row, columns)
    effects = columns.of(row)
    if kind == "spell" and not effects:
        remarks.add("left out, as spells with no effects", name, row.where)
        return None
    attack = health = None
    if kind == "minion":
        attack, health = number_in(row, "attack", 0), number_in(row, "health", 1)
    else:
        _check_has_no_stats(row, name)
    cost = None if is_blank(row.fields.get("cost")) else number_in(row, "cost", 0)
    if kind == "spell" and cost is None:
        remarks.add("spells with no cost, which are free to cast", name, row.where)
    zh = "" if is_blank(row.fields.get("zh")) else name_in(row, "zh")
    return Entry(name, attack, health, cost, _keywords(row), zh, kind, effects)


def _check_has_stats(row: Row, columns: EffectColumns) -> None:
    """A row with effects and no numbers is a spell whose kind is missing or misspelt."""
    has_effects = not all(is_blank(row.others.get(header)) for header in columns.headers)
    if has_effects and all(is_blank(row.fields.get(field)) for field in ("attack", "health")):
        advice = "give a minion an attack and a health, or put spell under the header kind"
        raise PaipuError(f"{row.where}, attack: it is missing; {advice}")


def _check_has_no_stats(row: Row, name: str) -> None:
    for field in ("attack", "health", "keywords"):
        value = row.fields.get(field)
        if not (is_blank(value) or value == [] or points(value) == 0):
            problem = f"{quoted(name)} is a spell, so it cannot have {shown(value)}"
            raise PaipuError(f"{row.where}, {field}: {problem}; leave that blank")


def _keywords(row: Row) -> tuple[str, ...]:
    try:
        return keywords_in(row)
    except PaipuError as error:
        if are_effects(row.fields["keywords"]):
            raise PaipuError(f"{error}; effects go under the header effects (效果)") from None
        raise


def _fields_of(entry: Entry) -> dict[str, Any]:
    fields = msgspec.structs.asdict(entry).items()
    return {key: value for key, value in fields if (key, value) not in _PLAIN_MINION.items()}
