cimport cython

from paipu.server.table.stored_table cimport Position


cdef class Teller:
    cdef object _limits, _signer

    @cython.locals(data=list, lines=list, legal=list, labels=list, known=tuple)
    cpdef update(self, Position position, seat, lang, start, events, dict told)
    @cython.locals(kept=tuple)
    cdef _receipt(self, Position position, seat)
    cdef _new_receipt(self, Position position, count)


cdef _words(Position position, event, lang)
