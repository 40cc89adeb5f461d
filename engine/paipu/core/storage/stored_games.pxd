cimport cython

from paipu._ext.core.frames cimport joined_frames

cdef long long _MOST_EVENTS, _MOST_BYTES
cdef object Frame
cdef bytes OPENING


@cython.final
cdef class _Gatherer:
    cdef list ready, _parts
    cdef long long _offset, _count, _size
    cdef bint _lost

    @cython.locals(payload=bytes, count=cython.longlong)
    cdef take(self, frame)
    cdef end_game(self, damage)
    cdef bint has_closed_game(self) except -1
    cdef _break_off(self, damage)
