cimport cython

from paipu.auditor.game.checks cimport is_game, verdict_on
from paipu.auditor.corpus.game_headers cimport header_of
from paipu.auditor.across.game_index cimport row_of

cdef object StoredGame, Skipped


@cython.locals(rows=bytearray, takes_all=bint, selected=bint)
cpdef check_batch(selection, frozenset wanted, bint with_excerpts, list items)
