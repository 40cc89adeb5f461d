cimport cython

@cython.locals(layout=tuple, tiles=tuple, size=int)
cdef tuple _layout(deal)
@cython.locals(named=bytes, count=int, most=int)
cdef _surplus(rules, tuple layout)
@cython.locals(start=int, size=int, place=int)
cdef _difference(tuple layout, tuple derived)
