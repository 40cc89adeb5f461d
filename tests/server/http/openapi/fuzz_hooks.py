"""Loaded by Schemathesis: aims most of its requests at real tables, and counts the replies."""

import atexit
import json
import os
import random
from collections import Counter, defaultdict
from hashlib import sha256
from pathlib import Path

import requests
import schemathesis

NONCE = "00"
STAGES = ("waiting", "revealing", "playing", "over")
# The stage at which an operation can succeed, where that is not "playing".
STAGE_FOR = {
    "sit": "waiting",
    "skip": "waiting",
    "reveal": "revealing",
    "log": "over",
    "rematch": "over",
}
VALID_BODIES = {
    "create": {"game": "duel"},
    "choices": {"rules": {"pool": "classic"}},
    "sit": {"name": "Ann"},
    "reveal": {"nonce": NONCE},
    "chat": {"text": "hello"},
    "rematch": {},
    "resume": {},
    "skip": {"seat": 1},
    "autoplay": {"on": True},
}
# After one of these succeeds, its table is no longer as it was prepared.
CHANGING = {"sit", "reveal", "act", "leave", "autoplay", "skip"}

_random = random.Random(0)
_http = requests.Session()
_http.trust_env = False
_prepared = {}
_statuses = defaultdict(Counter)


def _ask(method, path, token=None, account="ann", **body):
    url = f"{os.environ['FUZZ_SERVER']}/api/tables{path}"
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    reply = _http.request(
        method, url, json=body or None, headers=headers | {"Account": account}, timeout=30
    )
    assert reply.ok, reply.text
    return reply.json()


def _prepare(game, stage):
    """A table's id, a seat's token, and a legal move for that seat if the game is in play."""
    table = _ask("POST", "", game=game)["id"]
    seats = 1 if stage == "waiting" else len(_ask("GET", f"/{table}")["players"])
    promise = sha256(bytes.fromhex(NONCE)).hexdigest() if stage == "revealing" else None
    tokens = [
        _ask("POST", f"/{table}/seats", None, name, name=name, nonce_hash=promise)["token"]
        for name in (["ann", "bo", "cy", "di"] if seats > 1 else ["bo"])[:seats]
    ]
    if stage == "over":
        _ask("POST", f"/{table}/leave", tokens[-1])
    for token in tokens if stage == "playing" else ():
        if (update := _ask("GET", f"/{table}", token))["legal"]:
            return table, token, {"action": update["legal"][-1], "turn": update["turn"]}
    return table, tokens[0], {}


def _name(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.hook
def before_call(context, case, kwargs):
    name = _name(case)
    # Until an operation has succeeded once, each request for it is made valid.
    first = not _statuses[name][200]
    helped = first or _random.random() < 0.3
    if first:
        case.query = {}
    if helped and name in VALID_BODIES:
        case.body, case.media_type = VALID_BODIES[name], "application/json"
    if name == "choices" and (helped or _random.random() < 0.75):
        case.path_parameters["game"] = "duel"
    if "table" not in (case.path_parameters or {}) or (not helped and _random.random() < 0.25):
        return
    suited = helped or _random.random() < 0.6
    stage = STAGE_FOR.get(name, "playing") if suited else _random.choice(STAGES)
    key = _random.choice(["doudizhu", "mahjong", "duel"]), stage
    if key not in _prepared:
        _prepared[key] = _prepare(*key)
    case.path_parameters["table"], token, move = _prepared[key]
    if helped or _random.random() < 0.9:
        case.headers["Authorization"] = f"Bearer {token}"
    if helped and name == "act":
        case.body, case.media_type = move, "application/json"


@schemathesis.hook
def after_call(context, case, response):
    _statuses[_name(case)][response.status_code] += 1
    if response.status_code == 200 and _name(case) in CHANGING:
        for key, (table, *_) in list(_prepared.items()):
            if table == case.path_parameters["table"]:
                del _prepared[key]


@atexit.register
def _report():
    Path("statuses.json").write_text(json.dumps(_statuses), encoding="utf-8")
