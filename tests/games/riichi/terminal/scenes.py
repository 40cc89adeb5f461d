"""Short arranged matches, and what the terminal draws of them."""

import io

from rich.console import Console

import paipu

GAME = paipu.game("riichi")
NAMES = ["[red]Ann", "Bo", "Cy", "Di"]
# Seat 0 waits on 1s and 4s. Seat 1 can pon 7z. Nobody else can call an honour.
HANDS = ["123m406p789s99m23s", "147m258p58s12477z", "258m369p69s12345z", "369m147p77s12346z"]


def table(wall, *moves, hands=HANDS, length="east", log=None, **setup):
    """`wall` has the first draws. Passes may be left out of the moves."""
    setup = {"hands": hands, "wall": wall, "indicators": "8m", "ura_indicators": "1p", **setup}
    made = paipu.Table(GAME, players=NAMES, rules={"length": length}, setup=setup, seed=1, log=log)
    return play(made, *moves)


def play(made, *moves):
    for move in moves:
        for seat, action in GAME.spelled_out(made.state, None, GAME.parse(move)):
            made.act(made.to_act[0] if seat is None else seat, action)
    return made


def drawn(picture):
    """On a screen of 80 columns with no colours."""
    console = Console(file=io.StringIO(), width=80)
    console.print(picture)
    return console.file.getvalue()


def seen(made, seat, lang="en"):
    return drawn(GAME.terminal().table(made.view(seat), NAMES, lang))
