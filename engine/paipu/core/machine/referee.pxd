cimport cython

from paipu.core.model.fairness cimport commitment_of
from paipu.core.machine.machine cimport Machine

cdef frozenset CORE_TYPES
cdef object Aborted, Closed, Marked, Revealed, Sat


@cython.final
cdef class Referee:
    cdef readonly object game
    cdef readonly tuple events
    cdef readonly list faults
    cdef readonly Machine machine
    cdef readonly bint closed
    cdef tuple _named
    cdef Py_ssize_t _at

    cpdef run(self, int most_actions=*)
    cdef _check_opening(self, opened)
    @cython.locals(named=tuple, known=Py_ssize_t)
    cdef bint _step(self) except -1
    @cython.locals(known=Py_ssize_t)
    cdef bint _core_step(self, event, mark) except -1
    cdef bint _bookkeeping(self, event, mark) except -1
    @cython.locals(place=Py_ssize_t)
    cdef bint _compare(self, Py_ssize_t start) except -1
