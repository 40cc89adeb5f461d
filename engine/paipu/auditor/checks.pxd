cimport cython

from paipu.core.codec cimport decode_named, digest_of
from paipu.core.fairness cimport deal_grade
from paipu.core.referee cimport Referee

cdef object Closed, Opened, Unread

@cython.locals(faults=list, referee=Referee, events=tuple)
cpdef check_entry(entry, file, number, bytes digest=*)
cdef list _digest_faults(bytes stored, tuple events, bytes digest)
