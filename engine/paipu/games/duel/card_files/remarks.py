"""Gathers what was passed over or assumed in one file, to say each kind of thing once."""

from collections import Counter, defaultdict

from paipu._words import quoted
from paipu.system.notices import notify

NOT_CARDS = "passed over as titles, comments or totals"

_MOST_NAMED = 20


class Remarks:
    def __init__(self, file: str) -> None:
        self.file = file
        self._named: defaultdict[str, list[str]] = defaultdict(list)
        self._counts: Counter[str] = Counter()
        self._sentences: list[str] = []

    def add(self, what: str, text: str, where: str = "") -> None:
        """`text` is the user's, and `where` is as a `Row` has it."""
        self._counts[what] += 1
        if self._counts[what] <= _MOST_NAMED:
            place = where.removeprefix(f"{self.file}, ")
            self._named[what].append(f"{place} {quoted(text)}".lstrip())

    def say(self, sentence: str) -> None:
        self._sentences.append(sentence)

    def tell(self) -> None:
        for sentence in self._sentences:
            notify(f"{self.file}: {sentence}")
        for what, named in self._named.items():
            more = self._counts[what] - len(named)
            notify(f"{self.file}: {what}: {', '.join(named)}" + f" and {more:,} more" * bool(more))
