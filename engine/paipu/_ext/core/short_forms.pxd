cimport cython


@cython.final
cdef class _Plan:
    cdef object kind, tag
    cdef tuple fields, defaults
    cdef unsigned long long nested


@cython.final
cdef class ShortForms:
    cdef object _plan_of, _otherwise, _encoded
    cdef dict _plans
    cdef list _recent, _values, _results

    cpdef list of_events(self, events, set kinds)
    cdef _Plan _plan(self, kind)
    cdef _shortened(self, value)
    cdef _part(self, value)
