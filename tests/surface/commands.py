"""What scripts see: commands, their options, and the keys and columns of what they write."""

import json
import shutil
from pathlib import Path

import click
import msgspec.inspect
import pyarrow.parquet

import paipu
from paipu.auditor.export.batch import SUFFIXES
from paipu.auditor.game.findings import CODES, WIDER_CODES
from paipu.auditor.report.text import _GRADES
from paipu.auditor.stats.results import Statistics
from paipu.cli import exit_codes
from paipu.cli.app import paipu_group
from paipu.formats.exporters import foreign_suffixes
from tests.cli.running import paipu_command
from tests.support import BUILT_IN_GAMES, ROOT
from tests.surface.pins import group, row
from tests.surface.python import shape

# In order, in an empty folder. `logs` has a sound log, a faulty one, and a file that is no record.
_RUNS = {
    "deal doudizhu": ["--seed 1 -v"],
    "deal mahjong": ["--seed 1 -v"],
    "deal riichi": ["--seed 1 -v"],
    "deal duel": ["--seed 1 -v"],
    "hand doudizhu": ["3344 --over 3"],
    "hand mahjong": ["1239m4568p779s112z", "123456789m23p11z", "123456789m234p11z"],
    "hand riichi": ["1239m4568p779s112z", "123456789m23p11z", "123456789m234p11z"],
    "hand duel": [""],
    "simulate": [
        "doudizhu --games 2 --seed 1 --log logs/sound.paipu",
        "duel --games 2 --seed 1 --hero hunter --hero priest --log duel.paipu",
    ],
    "arena": [
        "duel --bots random --games 2 --seed 1 --jobs 1",
        "duel --bots random --games 2 --seed 1 --jobs 1 --hero hunter --hero priest",
    ],
    "replay": [
        "logs/sound.paipu --at 9 --reviewer rule",
        "logs/faulty.paipu",
        "riichi.paipu --at 3 --review",
    ],
    "bench": ["doudizhu --seconds 0.001"],
    "games": ["logs", "series.paipu"],
    "seal": ["--new-key key", "logs/sound.paipu --key key"],
    "audit": ["logs --key key.pub"],
    "archive": ["store.db --before 2999 -o old.paipu"],
    "stats": ["logs/sound.paipu", "riichi.paipu duel.paipu"],
    "import": ["logs -o all.paipu"],
    "export": [
        "logs -o all.jsonl",
        "logs -o all.csv",
        "logs -o tables --to parquet",
        "duel.paipu -o shards --to npz",
    ],
}
# A game's own values, which its own lines pin.
_OPAQUE = {"events", "view", "views", "rules", "options", "meta", "curve"}


def keys(value, path=""):
    """The path of every key in some JSON."""
    if isinstance(value, list):
        for item in value:
            yield from keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path + key
            if key not in _OPAQUE:
                yield from keys(item, f"{path}{key}.")


def lines():
    yield from _commands()
    yield from _outputs()
    yield from shape("statistics", msgspec.inspect.type_info(Statistics))
    yield group("finding codes", [*CODES, *WIDER_CODES])
    yield group("grades of deal", _GRADES)
    formats = (SUFFIXES | foreign_suffixes()).items()
    yield group(
        "export formats", [name + suffix for name, suffixes in formats for suffix in suffixes]
    )
    statuses = {name: value for name, value in vars(exit_codes).items() if name.isupper()}
    yield group("exit statuses", [f"{name.lower()}={value}" for name, value in statuses.items()])


def _commands():
    context = click.Context(paipu_group)
    for name in paipu_group.list_commands(context):
        own = paipu_group.get_command(context, name).params
        arguments = [each for each in own if isinstance(each, click.Argument)]
        placed = [each.make_metavar(context) + _default(each) for each in arguments]
        yield row(f"paipu {name}", [*placed, "*", *sorted(_options(own))])
        # `serve` names no game, and has the options that any of them adds.
        for game in ["with any game"] if name == "serve" else BUILT_IN_GAMES:
            _, command, _ = paipu_group.resolve_command(context, [name, game])
            if added := [each for each in command.params if each not in own]:
                yield group(f"paipu {name} {game}", _options(added))


def _options(parameters):
    for each in parameters:
        if isinstance(each, click.Option):
            yield from (name + _default(each) for name in each.opts)
            if each.envvar:
                yield f"${each.envvar}{_default(each)}"


def _default(parameter):
    return "" if parameter.required else f"={parameter.to_info_dict()['default']}"


def _outputs():
    Path("logs").mkdir()
    Path("logs/notes").write_text("no record")
    faulty = paipu.transcribe("doudizhu", {"hands": ["34", None, None]}, ["bid 3", "34"])
    paipu.write("logs/faulty.paipu", [faulty])
    link = {"id": "0" * 16, "game": 1, "of": 2, "previous": None}
    paipu.write("series.paipu", [paipu.Table("doudizhu", meta={"paipu.series": link}).record()])
    shutil.copy(ROOT / "replays/v1/store.db", "store.db")
    paipu.simulate("riichi", rules={"length": "hand"}, seed=1, log="riichi.paipu")
    for command, runs in _RUNS.items():
        answers = [paipu_command(*f"{command} {run} --json".split()) for run in runs]
        assert all(answer.status < 2 for answer in answers), answers
        yield group(f"paipu {command} --json", keys([answer.json for answer in answers]))
    rates = paipu_command("stats", "duel.paipu", "--json").json["win_rates"]
    yield group("duel categories of win rate", [each["category"] for each in rates])
    exported = map(json.loads, Path("all.jsonl").read_text("utf-8").splitlines())
    yield group("paipu export --to jsonl", keys(list(exported)))
    heading = Path("all.csv").read_text("utf-8-sig").splitlines()[0]
    yield group(
        "paipu export --to csv", [f"{n:02}:{name}" for n, name in enumerate(heading.split(","))]
    )
    for table in sorted(Path("tables").iterdir()):
        columns = pyarrow.parquet.read_schema(table).names
        yield group(f"paipu export --to parquet {table.name}", columns)
