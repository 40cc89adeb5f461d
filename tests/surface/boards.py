"""What an installed game's board may import in the browser."""

import re

from paipu.server.http.static_files import PIECES, WEB
from tests.surface.pins import group

# Other exports serve paipu's own pages, and may change.
_OFFERED = {
    "ui/dom.js": "h button",
    "ui/words.js": "say",
    "ui/players.js": "nameplate",
    "ui/art.js": "art",
    "ui/hint.js": "Hint",
    "pieces/cards.js": "shownCard withCards cardArt backArt cardName DECK",
    "pieces/tiles.js": "shownTile withTiles withRedTiles tileArt tileName TILES",
}


def lines():
    for address, offered in _OFFERED.items():
        folder, _, name = address.partition("/")
        source = (PIECES / name if folder == "pieces" else WEB / address).read_text("utf-8")
        exported = re.findall(r"^export (?:async )?\w+ (\w+)", source, re.MULTILINE)
        yield group(f"/web/{address} exports", set(offered.split()) & set(exported))
