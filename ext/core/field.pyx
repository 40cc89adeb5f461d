# cython: auto_pickle=False
"""Asks of a struct what `getattr` and `isinstance` would, without their searches."""

cimport cython
from cpython.object cimport PyObject, PyObject_TypeCheck, PyTypeObject


cdef extern from "objects.h":
    Py_ssize_t slot_offset(object kind, object member) noexcept
    PyObject* slot_at(PyObject* owner, Py_ssize_t offset) noexcept
    long small_int(PyObject* value) noexcept

cdef enum:
    NUMBERS = 1 << 15


@cython.final
@cython.no_gc_clear
cdef class Field:
    def __cinit__(self, kinds, name):
        self._name = name
        self._kinds = kinds[:PLACES // 2] if type(kinds) is tuple else (kinds,)
        for kind in self._kinds:
            if offset := slot_offset(kind, getattr(kind, name, None)):
                place_for(self._places, <void*>kind)[0] = Place(<void*>kind, offset)

    cpdef of(self, value):
        cdef PyObject* held = peek(self._places, <PyObject*>value)
        return getattr(value, self._name) if held == NULL else <object>held

    cpdef int number(self, value) except -2:
        cdef PyObject* held = peek(self._places, <PyObject*>value)
        if held != NULL:
            return as_number(held)
        found = getattr(value, self._name)
        return as_number(<PyObject*>found)


cdef inline int as_number(PyObject* value) noexcept:
    cdef long number = small_int(value) if <void*>value.ob_type == <void*>int else -1
    return number if number < NUMBERS else -1


cdef inline PyObject* peek(Place* places, PyObject* value) noexcept:
    cdef Place* place = place_for(places, value.ob_type)
    return NULL if place.kind == NULL else slot_at(value, place.offset)


cdef inline Place* place_for(Place* places, void* kind) noexcept:
    cdef size_t at = (<size_t>kind >> 4) * 0x9E3779B1U >> 20 & PLACES - 1
    while places[at].kind != kind and places[at].kind != NULL:
        at = at + 1 & PLACES - 1
    return &places[at]


cpdef bint is_a(value, kind) except -1:
    if not isinstance(kind, type):
        raise TypeError("a kind is a class")
    return PyObject_TypeCheck(value, <PyTypeObject*>kind)
