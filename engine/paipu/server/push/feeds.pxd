cdef class Feed:
    cdef Py_ssize_t _backlog
    cdef object _on_close, _reader, _loop, _render
    cdef public object _messages, _refusal, _on_end

    cpdef _put(self, message)
    cdef _wake(self)
