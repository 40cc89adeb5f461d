cdef class BaseState:
    pass
