cimport cython

from paipu.server.table.stored_table cimport StoredTable


cdef class UpdateBuilder:
    cdef object _limits, _signer

    @cython.locals(data=list, lines=list, legal=list, labels=list, known=tuple)
    cpdef update(self, StoredTable stored, seat, lang, start, events, dict rendered)
    @cython.locals(kept=tuple)
    cdef _receipt(self, StoredTable stored, seat)
    cdef _new_receipt(self, StoredTable stored, count)


cdef _words(StoredTable stored, event, lang)
