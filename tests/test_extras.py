"""Without an optional library, every feature names the command that installs it."""

import pytest

from tests.support import run_python


@pytest.mark.parametrize(
    ("library", "use", "extra"),
    [
        ("starlette", "from paipu.server import create_app", "server"),
        ("uvicorn", "import paipu.server.http.listen", "server"),
        ("websockets", "import paipu.cli.play.server_client", "server"),
        ("psycopg", "from paipu.server import PostgresStore", "postgres"),
    ],
)
def test_a_missing_library_is_named_with_its_extra(library, use, extra):
    said = run_python(
        "-c",
        f"import sys, paipu\nsys.modules[{library!r}] = None\n"
        f"try:\n    {use}\nexcept paipu.PaipuError as error:\n    print(error)",
    )
    assert f"needs {library}" in said
    assert f"in paipu's checkout, run: pip install '.[{extra}]'" in said
    assert f"'{library}" in said.partition("with no rebuild: pip install ")[2]
