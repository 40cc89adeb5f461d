cdef class Position:
    cdef readonly object table, id, commitment, game, pace, seating, faces, names, remarks
    cdef readonly list events
    cdef readonly dict receipts
    cdef readonly Py_ssize_t version, remarked
    cdef tuple _at_curtain
    cdef object __weakref__

    cpdef _take_note(self, note)
