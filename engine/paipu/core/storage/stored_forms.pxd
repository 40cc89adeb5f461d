cimport cython

cdef set NOTED_EVENTS
cdef dict _PLANS
cdef list _ENCODED
cdef Py_ssize_t _SLOTS


@cython.final
cdef class _Plan:
    cdef tuple head, names, nested, defaults


cpdef events_to_store(events)
@cython.locals(plan=_Plan, items=list, place=Py_ssize_t)
cdef _shortened(value)
@cython.locals(slot=Py_ssize_t, known=tuple)
cdef _part(value)
