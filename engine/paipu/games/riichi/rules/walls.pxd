cimport cython

@cython.locals(words=tuple, numbers=list, place=cython.uint, other=cython.uint, word=cython.uint)
cdef list _shuffled(bytes outputs)
