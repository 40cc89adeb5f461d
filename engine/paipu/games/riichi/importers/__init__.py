"""Readers of other people's riichi records."""

from paipu.core.model.hooks.importer import Importer
from paipu.games.riichi.importers.mjai import Mjai
from paipu.games.riichi.importers.tenhou_json import TenhouJson
from paipu.games.riichi.importers.tenhou_xml import TenhouXml

IMPORTERS: tuple[Importer, ...] = (TenhouXml(), TenhouJson(), Mjai())
