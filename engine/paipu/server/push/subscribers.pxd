cimport cython

from paipu.server.push.feeds cimport Feed
from paipu.server.table.stored_table cimport Position
from paipu.server.push.updates cimport Teller


cdef class Listener:
    cdef readonly Feed feed
    cdef readonly object seat, lang, token_hash
    cdef public Py_ssize_t passed, seen, lines
    cdef tuple standing


cdef class Audience:
    cdef Position _position
    cdef Teller _teller
    cdef object _limits
    cdef readonly list listeners

    @cython.locals(position=Position, feed=Feed, events=list, shown=Py_ssize_t)
    cpdef tell_one(self, Listener listener, dict told, bint regardless=*)


cdef tuple _standing(Position position, seat)
