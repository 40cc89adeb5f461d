cimport cython

cpdef redact(game, event, seat)

@cython.locals(seen=list)
cpdef list seen_by(game, events, seat)

@cython.locals(count=Py_ssize_t)
cpdef Py_ssize_t count_through_last_seen(game, events, Py_ssize_t end, seat) except -1
