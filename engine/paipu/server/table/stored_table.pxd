cdef class StoredTable:
    cdef readonly object table, id, commitment, game, progress, seating, public_seats, names, chat
    cdef readonly object next_opening, has_people
    cdef readonly list events
    cdef readonly dict receipts
    cdef readonly Py_ssize_t change_count, chat_count
    cdef dict _seen_counts
    cdef tuple _paused_state
    cdef object __weakref__

    cpdef _take_note(self, note)
