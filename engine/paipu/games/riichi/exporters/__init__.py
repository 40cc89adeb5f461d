"""Writers of the formats that other people's reviewers and viewers read."""

from paipu.core.model.hooks.exporter import Exporter
from paipu.games.riichi.exporters.mjai import Mjai
from paipu.games.riichi.exporters.tenhou_json import TenhouJson

EXPORTERS: tuple[Exporter, ...] = (Mjai(), TenhouJson())
