"""`paipu`, with a server at which the header `Account` logs anyone in; by default as Ann."""

import sys
from functools import partial

import paipu.cli
import paipu.server


def login(request, table):
    return paipu.server.Player(request.headers.get("account", "ann"))


if __name__ == "__main__":
    paipu.server.create_app = partial(paipu.server.create_app, login=login)
    sys.exit(paipu.cli.main())
