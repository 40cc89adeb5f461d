"""A series at a server: which game this is, the way to the next, and the standings."""

from typing import Any

from paipu._words import printable, say
from paipu.cli.play.server_client import Client
from paipu.cli.terminal import console
from paipu.server.refusals import Refusal


def goes_on(ending: dict[str, Any]) -> bool:
    """Whether another game follows. An older server has neither field."""
    return bool(ending["settings"].get("series")) and ending.get("standings") is None


def join_next(client: Client, nonce_hash: str) -> bool:
    """Moves the client to the next table. False if its seat there does not have this nonce."""
    try:
        client.table = client.at_table("/rematch", {"nonce_hash": nonce_hash})["id"]
    except Refusal as refusal:
        # The game was dealt, or called off, before we came.
        too_late = refusal.code in ("already_seated", "wrong_stage")
        if not too_late or (following := client.at_table("")["rematch"]) is None:
            raise
        client.table = following
        return False
    return True


def show_game_number(update: dict[str, Any], lang: str) -> None:
    if games := update["settings"].get("series"):
        game = update["round"]
        console.show(say(lang, f"Game {game} of {games}", f"第 {game}/{games} 局"), "bold")


def show_standings(ending: dict[str, Any], lang: str) -> None:
    if standings := ending.get("standings"):
        console.show(say(lang, "Final standings", "最终排名"), "bold")
        for each in standings:
            console.line(printable(f"  {each['place']}. {each['name']}  {each['total']:+}"))
