"""What a store's URL says, and how to show it."""

import re


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def without_password(location: str) -> str:
    """A location as messages and reports may show it."""
    if "://" not in location:
        return location
    return re.sub(r"(://[^:/@]*):.*@", r"\1@", re.sub(r"(?i)(password=)[^&]*", r"\1...", location))
