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
        if libraries := _libraries_of(extra):
            advice += f"; or, with no rebuild: pip install {libraries}"
        raise PaipuError(f"{purpose} needs {library or error.name or extra}; {advice}") from None


def _libraries_of(extra: str) -> str:
    """Its requirements as a shell takes them; none if paipu is only on the path."""
    from importlib.metadata import distributions

    listed = [each for found in distributions(name="paipu") for each in found.requires or ()]
    needed = [each.partition(";")[0] for each in listed if each.endswith(f'extra == "{extra}"')]
    return " ".join([f"'{each}'" for each in dict.fromkeys(needed)])
