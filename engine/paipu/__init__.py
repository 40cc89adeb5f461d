"""An event-sourced engine for card and tile games."""

# The backend is chosen first, since that decides which form of every other module is imported.
from paipu._backend import BACKEND

# isort: split
from paipu import events
from paipu._errors import IllegalAction, LogError, PaipuError
from paipu._ext.chance import Chance
from paipu.arena.learning import env
from paipu.arena.matches import compare
from paipu.arena.simulation import Summary, simulate
from paipu.arena.standings import Standings
from paipu.auditor.auditing import audit
from paipu.auditor.findings import Finding, Report
from paipu.core.bots import Bot, bot
from paipu.core.encoder import Encoder
from paipu.core.events import Action, Event, Settings
from paipu.core.fairness import Receipt
from paipu.core.game import Game
from paipu.core.plain import to_json
from paipu.core.reading import read
from paipu.core.record import Record
from paipu.core.registry import game
from paipu.core.table import Step, Table
from paipu.core.terminal import Terminal
from paipu.core.transcription import transcribe
from paipu.core.writing import write

__version__ = "0.1.0"

__all__ = [
    "BACKEND",
    "Action",
    "Bot",
    "Chance",
    "Encoder",
    "Event",
    "Finding",
    "Game",
    "IllegalAction",
    "LogError",
    "PaipuError",
    "Receipt",
    "Record",
    "Report",
    "Settings",
    "Standings",
    "Step",
    "Summary",
    "Table",
    "Terminal",
    "audit",
    "bot",
    "compare",
    "env",
    "events",
    "game",
    "read",
    "simulate",
    "to_json",
    "transcribe",
    "write",
]
