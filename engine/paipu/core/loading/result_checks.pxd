cdef object _last_trusted, _encode

cdef bint _are_trusted(game, events) except -1
cdef _checked(game, name, check, result)
cdef tuple _listed(result, what)
cdef _action(action)
cdef _as_stored(game, event)
