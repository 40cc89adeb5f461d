from paipu.games.riichi.importers.mjai_game cimport MjaiGame

cdef object _decode, EndGame, PaipuError, StartGame
