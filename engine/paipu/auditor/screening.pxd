cimport cython

from paipu.auditor.checks cimport is_game, verdict_on
from paipu.auditor.headings cimport heading_of

cdef object Found, Skipped, row_of


@cython.locals(rows=bytearray)
cpdef check_batch(selection, frozenset wanted, bint with_excerpts, list items)
