cimport cython

from paipu.auditor.checks cimport is_game, verdict_on
from paipu.auditor.headings cimport heading_of
from paipu.auditor.ledger cimport row_of

cdef object Found, Skipped


@cython.locals(rows=bytearray, takes_all=bint, selected=bint)
cpdef check_batch(selection, frozenset wanted, bint with_excerpts, list items)
