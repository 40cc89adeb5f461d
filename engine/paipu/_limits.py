"""The stated limits. Input past one is refused before any work is done on it."""

FRAME_BYTES = 4 * 1024 * 1024
GAME_BYTES = FRAME_BYTES - 5  # a whole game always fits one frame, with its array header
GAME_EVENTS = 50_000
LAST_VERSION = 127  # of a game's rules, which a log keeps in a msgpack fixint
SEATS = 64
NAME_CHARS = 64
REASON_CHARS = 1_000
ACTION_CHARS = 1_000
NONCE_BYTES = 128
FORKS = 1_000
NESTING = 16
META_BYTES = 4_096
DOCUMENT_BYTES = 512 * 1024  # rules, a setup or a seat's options, as JSON
LAST_MOMENT = 253_402_300_799_999  # milliseconds from 1970 to the end of the year 9999
