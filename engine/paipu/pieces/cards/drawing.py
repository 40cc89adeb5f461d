"""Playing cards, drawn with Rich."""

from collections.abc import Sequence

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Column, Table
from rich.text import Text

from paipu._words import say
from paipu.pieces.cards.card import Card, card_text

MARKED = "bold yellow"


def card_line(cards: Sequence[Card], lang: str, marked: Sequence[Card] = ()) -> Text:
    return Text(" ").join(
        Text.assemble((card_text(card, lang), _colour(card)), ("*" * (card in marked), MARKED))
        for card in cards
    )


class CardRow:
    """A hand as cards side by side, or as a line of text where they would not fit.

    The `marked` cards are shown as wild.
    """

    def __init__(self, cards: Sequence[Card], lang: str, marked: Sequence[Card] = ()) -> None:
        self.cards = cards
        self.lang = lang
        self.marked = marked

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if options.max_width <= 3 * len(self.cards):
            yield card_line(self.cards, self.lang, self.marked)
            return
        columns = [Column(width=2) for _ in self.cards]
        row = Table(*columns, box=box.ROUNDED, show_header=False, padding=0, border_style="dim")
        row.add_row(*[Text(self._face(card), f"bold {_colour(card)}") for card in self.cards])
        if self.marked:
            mark = say(self.lang, "W", "癞")
            row.add_row(*[Text(mark * (card in self.marked), MARKED) for card in self.cards])
        yield row

    def _face(self, card: Card) -> str:
        if card.suit:
            return f"{card.rank.replace('T', '10')}\n{card.suit}"
        return say(self.lang, f"{card.rank}\n*", "\n".join(card_text(card, "zh")))


def _colour(card: Card) -> str:
    return "red" if card.suit in ("♥", "♦") or card is Card.R else "default"
