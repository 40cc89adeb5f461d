"""Tells a database's address from a file's path, and shows either without its password."""

import os
import re
from typing import TypeGuard

from paipu._errors import LogError

FORMS = "a store is a SQLite file's path, or a URL like postgresql://USER:PASSWORD@HOST/DATABASE"

_URLS = ("postgresql://", "postgres://")
_KEYS = "host|hostaddr|dbname|service|password"
# PostgreSQL's other form of address: host=db dbname=games
_SETTINGS = re.compile(rf"(?s)\s*(\w+\s*=.*\s)?({_KEYS})\s*=")
_ADDRESS = re.compile(
    r"""(?isx)
    .*://                          # mysql://db/games, jdbc:postgresql://db/games
    | [\s'\"]*[a-z][\w+:-]+:[/\\]  # the same, once `Path` has tidied it; C:\ has but one letter
    | [a-z][\w+.-]+:.*@            # user:password@db/games
    | (.*[\s;?&'"])?(password|pwd)\s*=  # Server=db;Password=...
    """
)
# A password that was not quoted may have spaces in it, so it runs on to the next setting.
_PASSWORD = re.compile(
    r"""(?isx) ((?:^|[\s;?&])(?:\w*password|pwd)\s*=)
    \s* (?:'(?:\\.|[^'\\])*')? .*? (?=[\s&](?:host|port|dbname|user|service|sslmode)\s*=|\Z)"""
)


def is_postgres(location: str) -> bool:
    if location.startswith(_URLS):
        return True
    return _SETTINGS.match(location) is not None and not _is_path(location)


def is_link(source: object) -> TypeGuard[str]:
    """Whether it is a web address, which may hold a record after its `#`."""
    return isinstance(source, str) and source.lstrip().startswith(("https://", "http://"))


def refuse_address(location: str) -> None:
    """Stops a database's address from being taken for a file's name."""
    if _is_other_address(location) or is_postgres(location):
        raise LogError(f"cannot use {without_password(location)}: {FORMS}")


def without_password(location: str) -> str:
    """A location as messages and reports may show it."""
    if _is_other_address(location):  # in which the password could be anywhere
        return re.sub(r"(?s)^(\W*[\w+.-]*(://|[:=])?).*", r"\1...", location)
    return re.sub(r"(?s)(://[^:/]*):.*@", r"\1@", without_password_setting(location))


def without_password_setting(text: str) -> str:
    """`text` without the value of any `password=`."""
    return _PASSWORD.sub(r"\1...", text)


def _is_other_address(location: str) -> bool:
    return bool(_ADDRESS.match(location)) and not is_postgres(location) and not _is_path(location)


def _is_path(location: str) -> bool:
    """However much it may look like an address, as `host=ann/games.db` does."""
    folder = os.path.dirname(location)  # noqa: PTH120  (Path's parent would be ".")
    return location.endswith(".paipu") or os.path.lexists(location) or os.path.lexists(folder)
