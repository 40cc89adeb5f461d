"""Readers of other people's mahjong records."""

from paipu.core.model.hooks.importer import Importer
from paipu.games.mahjong.importers.botzone_judge import BotzoneJudge
from paipu.games.mahjong.importers.botzone_text import BotzoneText
from paipu.games.mahjong.importers.salasasa import Salasasa

IMPORTERS: tuple[Importer, ...] = (BotzoneText(), BotzoneJudge(), Salasasa())
