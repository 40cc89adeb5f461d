cdef frozenset _CONTAINERS, _SCALARS

cdef _plain(value)
cdef bint _is_mapping(value) except -1
cdef _with_keys(value)
cdef _check_shape(value, what, int depth)
