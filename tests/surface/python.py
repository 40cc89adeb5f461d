"""What Python programs see: modules, signatures, attributes, and each game's own names."""

import enum
import hashlib
import inspect
import runpy
import sys
import tomllib
import typing
from importlib import import_module
from pathlib import Path

import msgspec
import msgspec.inspect as kinds
import numpy as np

import paipu
from paipu import kit, server
from paipu._ext.doudizhu.kinds import KINDS
from paipu.core.model.json_data import type_name
from paipu.games.doudizhu import rlcard_numbers
from paipu.games.doudizhu.terminal.modes import MODES
from paipu.games.duel import CLASSIC, READY_DECKS, STARTER
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.targets import TARGETS
from paipu.games.duel.rules.effects.triggers import TRIGGERS
from paipu.games.duel.rules.effects.verbs import VERBS
from paipu.games.mahjong import Meld
from paipu.games.mahjong.scoring.fan import FANS
from paipu.games.riichi import YAKU
from paipu.server.finished.cursors import Archived
from tests.support import BUILT_IN_GAMES, ROOT
from tests.surface.pins import group, row

MODULES = ("paipu", "paipu.events", "paipu.kit", "paipu.server", "paipu.testing")
MODULES += tuple(f"paipu.games.{game}" for game in BUILT_IN_GAMES)

# Only paipu makes these, so their constructors are not public.
RETURNED = {"Record", "Step", "Receipt", "Report", "Finding", "Summary", "Standings", "View"}
RETURNED |= {"Score", "Fan", "Feed", "Line", "Update", "Refusal", "Ask", "Yaku"}
_PROTOCOLS = ("enter", "exit", "aenter", "aexit", "aiter", "anext", "bytes", "copy")
# Rules under which a game has other observations or action numbers.
_OTHER_NUMBERS = {
    "doudizhu": ({"variant": "botzone"}, {"landlord": "rob"}, {"wild": True}),
    "duel": ({"pool": "classic"}, {"mulligan": True}),
}
# For the attributes that an instance has and its class does not.
_INSTANCES = {
    "Step": lambda: paipu.Table("doudizhu").prepare_save(),
    "Encoder": lambda: paipu.Encoder((), ()),
    "HistoryEncoder": lambda: paipu.env("duel", encoder="history").encoder,
    "Terminal": lambda: paipu.Terminal(paipu.game("duel")),
    "IllegalAction": lambda: paipu.IllegalAction(""),
    "Points": lambda: kit.Points("", [(0, 1), (0, 0)], 1),
    "Host": lambda: server.Host("never-opened.db"),
    "Refusal": lambda: server.Refusal("full", ""),
}


def public_names():
    """Each as its module's name, its own, and its value."""
    for module in map(import_module, MODULES):
        for name in sorted(module.__all__):
            yield module.__name__, name, getattr(module, name)


def attributes(kind):
    """The public ones, less those that Python's own types give it."""
    names = set(dir(kind)) - {*dir(Exception), *dir(int), *dir(tuple)} | set(vars(kind))
    if kind.__name__ in _INSTANCES:
        names |= set(vars(_INSTANCES[kind.__name__]()))
    if issubclass(kind, enum.Enum):
        names = {name for name in vars(kind) if name not in kind.__members__}
    if issubclass(kind, paipu.Event) and kind is not paipu.Event:
        names.remove("mismatch")
    return sorted(_public(names))


def lines():
    for module in MODULES:
        yield group(module, import_module(module).__all__)
    for module, name, value in public_names():
        if isinstance(value, type):
            yield from _class(f"{module}.{name}", value)
        elif inspect.isroutine(value):
            yield _signature(f"{module}.{name}", value)
    for name in attributes(server.Host):
        if inspect.iscoroutinefunction(method := getattr(server.Host, name, None)):
            returned = typing.get_type_hints(method)["return"]
            if returned not in (server.Update, server.Line):
                yield from shape(f"await paipu.server.Host.{name}", kinds.type_info(returned))
    env = paipu.env("duel")
    own = [*vars(env), *vars(type(env))]
    yield group("paipu.env()", _public(own))
    batch = paipu.batch("duel", 1)
    own = [*vars(batch), *vars(type(batch))]
    yield group("paipu.batch()", _public(own))
    table = paipu.Table("duel", seed=1)
    while not table.over:
        table.act(table.to_act[0], table.legal(table.to_act[0])[0])
    (shard,) = paipu.arrays(table.record())
    yield group("paipu.arrays() shard", shard)
    yield group("paipu.batch() types", _array_types(vars(batch)))
    yield group("paipu.arrays() types", _array_types(shard))
    yield group("paipu.server.Refusal archived has", _public(vars(Archived("", [""], ""))))
    yield from _packaging()
    for game in map(paipu.game, BUILT_IN_GAMES):
        yield from _game(game)
    yield from _vocabulary()


def _public(names):
    return [name for name in names if not name.startswith("_")]


def _array_types(named):
    return [f"{name}={each.dtype.str[1:]}" for name, each in named.items() if _is_numeric(each)]


def _is_numeric(value):
    return isinstance(value, np.ndarray) and value.dtype.kind in "biu"


def _packaging():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    yield group("scripts", project["scripts"])
    yield group("extras", project["optional-dependencies"].keys() - {"dev", "peers"})
    for name, points in project["entry-points"].items():
        yield group(f"entry points {name}", points)


def _hashed(items):
    """Of the millions of wild plays, it takes a sample."""
    step = 1 if len(items) < 100_000 else len(items) // 2_000
    text = ",".join([str(items[place]) for place in range(0, len(items), step)])
    return f"{len(items)} hashing to {hashlib.sha256(text.encode()).hexdigest()[:16]}"


def _vocabulary():
    """Words and tables that logs, card files and trained models depend on."""
    yield group(
        "doudizhu modes", [f"{mode}:{paipu.to_json(rules)}" for mode, rules in MODES.items()]
    )
    yield group("doudizhu RLCard numbers", [_hashed(sorted(rlcard_numbers()[0].items()))])
    yield group("doudizhu kinds of play", [kind.name for kind in KINDS])
    yield group("mahjong fan", [f"{fan.id:02}:{fan.name}:{fan.english}" for fan in FANS.values()])
    yield group("riichi yaku", [f"{yaku.id:02}:{yaku.name}:{yaku.english}" for yaku in YAKU])
    yield group("duel heroes", HEROES)
    yield group("duel keywords", KEYWORDS)
    yield group("duel starter cards", [card.name for card in STARTER])
    # A log names its pool and a hero, and is dealt again from these.
    for name, pool in {"starter": STARTER, "classic": CLASSIC}.items():
        yield group(f"duel {name} pool", [_hashed([_figures(card) for card in pool])])
    yield group(
        "duel ready decks", [f"{hero}:{_hashed(deck)}" for hero, deck in READY_DECKS.items()]
    )
    for name, rows in {"verbs": VERBS, "triggers": TRIGGERS, "targets": TARGETS}.items():
        words = [word for each in rows.values() for word in (each.name, each.zh, *each.aliases)]
        yield group(f"duel {name}", words)


def _figures(card):
    return card.name, card.cost, card.attack, card.health, card.keywords, card.kind, card.effects


def shape(subject, kind, path=""):
    """The fields of a struct and of those within it, by path, with the words that each can be."""
    return [group(subject + each, parts) for each, parts in _paths(kind, path).items()]


def _paths(kind, path):
    if isinstance(kind, kinds.LiteralType):
        return {f"{path} is": map(repr, kind.values)}
    if isinstance(kind, kinds.StructType):
        if path and kind.cls in _exported() and not issubclass(kind.cls, paipu.Settings):
            return {f"{path} is a": [kind.cls.__name__]}
        given = issubclass(kind.cls, paipu.Settings)
        found = {f"{path} fields": _fields(kind.cls) if given else kind.cls.__struct_fields__}
        for field in kind.fields:
            found |= _paths(field.type, f"{path}.{field.name}")
        return found
    if isinstance(kind, kinds.Metadata):
        return _paths(kind.type, path)
    within = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
    within += [kind.item_type] if hasattr(kind, "item_type") else []
    return {key: parts for each in within for key, parts in _paths(each, path).items()}


def _exported():
    return {value for _, _, value in public_names() if isinstance(value, type)}


def _class(subject, kind):
    names, struct = attributes(kind), issubclass(kind, msgspec.Struct)
    traits = [base.__name__ for base in kind.__mro__[1:] if base in _exported()]
    if "Event" in traits:
        traits += [f"tag={kind.__struct_config__.tag}", f"type={type_name(kind)}"]
    if issubclass(kind, Exception):
        traits.append(f"shown as {kind.__module__}.{kind.__qualname__}")
    if traits:
        yield group(f"{subject} is", traits)
    if "Game" in traits:  # whose members are pinned once, as Game's
        return
    if issubclass(kind, enum.Enum):
        yield group(f"{subject} members", [f"{int(each):02}:{each.name}:{each}" for each in kind])
    elif typing.Protocol in kind.__bases__:
        yield row(f"{subject} demands", [*inspect.get_annotations(kind), *names])
    elif struct and kind.__name__ in RETURNED:
        yield from shape(subject, kinds.type_info(kind))
    elif struct:
        fields, placed = list(_fields(kind)), len(kind.__match_args__)
        yield row(subject, fields[:placed] + ["*"] * (placed < len(fields)) + fields[placed:])
        if issubclass(kind, (paipu.Event, paipu.Action, Meld)):
            for field in kinds.type_info(kind).fields:
                yield from shape(subject, field.type, f".{field.name}")
    elif kind.__name__ not in RETURNED and _has_constructor(kind):
        yield _signature(subject, _as_written(kind))
    shown = [name for name in names if name not in getattr(kind, "__struct_fields__", ())]
    if not struct:
        shown += [f"__{name}__" for name in _PROTOCOLS if f"__{name}__" in vars(kind)]
    if shown:
        yield group(f"{subject} has", shown)
    for name in names:
        if callable(method := getattr(kind, name, None)) and not isinstance(method, type):
            yield _signature(f"{subject}.{name}", method)


def _fields(struct):
    defaults = [f"={value!r}" for value in struct.__struct_defaults__]
    defaults = [""] * (len(struct.__struct_fields__) - len(defaults)) + defaults
    return map(str.__add__, struct.__struct_fields__, defaults)


def _has_constructor(kind):
    return issubclass(kind, tuple) or "__init__" in vars(_as_written(kind))


def _as_written(kind):
    """A compiled class does not tell its constructor's arguments, but its source does."""
    file = Path(sys.modules[kind.__module__].__file__)
    if file.suffix == ".py":
        return kind
    source = file.with_name(file.name.partition(".")[0] + ".py")
    return runpy.run_path(str(source))[kind.__name__]


def _signature(subject, function):
    parts = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in parts:
            parts.append("*")
        if each.name != "self":
            parts.append(str(each.replace(annotation=each.empty)))
    return row(f"{subject} async" if inspect.iscoroutinefunction(function) else subject, parts)


def _game(game):
    yield group(f"{game.name} version", [str(game.version)])
    yield group(f"{game.name} bots", ["random", *game.bots()])
    yield group(f"{game.name} importers", [importer.name for importer in game.importers()])
    if exporters := game.exporters():
        yield group(f"{game.name} exporters", [exporter.name for exporter in exporters])
    for part in ("rules", "setup", "options"):
        yield from shape(f"{game.name} {part}", kinds.type_info(getattr(game, f"{part}_type")))
    if protocols := game.protocols():
        yield group(f"{game.name} protocols", [protocol.name for protocol in protocols])
    yield group(f"{game.name} encoders", game.encoders({}))
    for rules in ({}, *_OTHER_NUMBERS.get(game.name, ())):
        subject = " ".join([game.name, *(f"{key}={value}" for key, value in rules.items())])
        yield from _numbers(subject, game.encoders(rules))


def _numbers(subject, encoders):
    view, history = encoders["view"], encoders["history"]
    layout = [f"{name}={part.start}:{part.stop}" for name, part in view.layout.items()]
    yield group(f"{subject} observation", layout)
    yield group(f"{subject} history", [f"{history.length} moves of {history.width} cells"])
    yield group(f"{subject} action numbers", [_hashed(view.actions)])
