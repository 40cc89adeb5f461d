"""Turns the failure to import an optional library into the command that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from paipu._errors import PaipuError


@contextmanager
def needing(extra: str, purpose: str, library: str = "") -> Iterator[None]:
    """`library` is what to call it, where the name of the missing module would not do."""
    try:
        yield
    except ImportError as error:
        advice = f"in paipu's checkout, run: pip install '.[{extra}]'"
        raise PaipuError(f"{purpose} needs {library or error.name or extra}; {advice}") from None
