cimport cython

cdef dict _TEXTS, _FIELDS, _EVENT_NAMES
cdef set _ACTIONS
cdef int _DEEPEST

@cython.locals(kind=object, texts=dict, fields=tuple, data=dict)
cdef _data(value, int depth)

@cython.locals(items=list, kind=object, texts=dict, place=Py_ssize_t)
cdef list _items(values, int depth)
