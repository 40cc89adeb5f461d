cdef object _last_trusted, _encode

cpdef bint is_trusted(events) noexcept
cpdef checked_result(game, name, result)
cdef tuple _listed(result, what)
cdef _action(action)
cdef _as_stored(game, event)
