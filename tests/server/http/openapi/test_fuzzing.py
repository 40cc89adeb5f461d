"""Schemathesis finds no reply outside the schema.

PAIPU_FUZZ_EXAMPLES=300 makes it a long run, with that many examples of each operation, and with
the phases that try boundary values and sequences of requests.
"""

import json
import os
import subprocess
import sys

import pytest

from tests.server.serving import UNRATIONED, Server
from tests.support import ROOT

pytestmark = pytest.mark.processes

LONG = os.environ.get("PAIPU_FUZZ_EXAMPLES")
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)


def test_schemathesis_finds_no_reply_outside_the_schema(location, tmp_path):
    limits = UNRATIONED | {"chats_per_second": 1e6, "tables": 1_000_000}
    with Server(location, program="tests.server.with_accounts", **limits) as server:
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/openapi.json"),
            f"--checks={','.join(CHECKS)}",
            f"--phases={'coverage,fuzzing,stateful' if LONG else 'fuzzing'}",
            f"--max-examples={LONG or 6}",
            *("--seed=1", "--generation-database=none", "--suppress-health-check=all"),
        ]
        variables = {
            "SCHEMATHESIS_HOOKS": str(ROOT / "tests/server/http/openapi/fuzz_hooks.py"),
            "FUZZ_SERVER": server.url,
            "no_proxy": "127.0.0.1",
            "PYTHONUTF8": "1",
        }
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, capture_output=True, encoding="utf-8"
        )
        paths = server.http.get("/api/openapi.json").json()["paths"]
    assert done.returncode == 0, done.stdout + done.stderr
    statuses = json.loads((tmp_path / "statuses.json").read_text(encoding="utf-8"))
    print(sum(sum(counts.values()) for counts in statuses.values()), "requests:", statuses)
    names = {each["operationId"] for path in paths.values() for each in path.values()}
    never_succeeded = {name for name in names if "200" not in statuses.get(name, ())}
    # Schemathesis leaves out the route from which it fetched the schema.
    assert never_succeeded <= {"openapi"}, "teach fuzz_hooks.py what these need"
