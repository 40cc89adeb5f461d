cimport cython

from paipu._ext.core.event_decoder cimport EventCursor
from paipu.core.machine.machine cimport Machine
from paipu.core.machine.referee cimport opening_problem
from paipu.core.storage.codec cimport cursor_over, encode_events

cdef object Marked, Revealed, Sat
cdef bytes CLOSING
cdef Py_ssize_t CLOSING_SIZE

@cython.locals(machine=Machine, cursor=EventCursor)
cpdef bint is_made_again(bytes stored, Py_ssize_t count, opened, bytes digest) except -1
@cython.locals(place=Py_ssize_t, named=tuple)
cdef bint _take_step(Machine machine, EventCursor cursor) except -1
