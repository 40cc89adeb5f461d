# cython: auto_pickle=False, cdivision=True, nonecheck=False, wraparound=False
"""Encodes events as msgspec would, but without their `Added` fields. The twin explains plans."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.object cimport PyObject, PyTypeObject
from libc.stdint cimport uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcpy

from enum import IntEnum


cdef extern from "slots.h":
    Py_ssize_t offset_of(object field, object kind) noexcept

cdef extern from "small_ints.h":
    int small_int(PyObject* number) noexcept

# These take and give borrowed references, which Cython does not count.
cdef extern from "Python.h":
    PyTypeObject PyBytes_Type, PyLong_Type, PyTuple_Type, PyUnicode_Type
    PyObject* Py_None
    PyObject* Py_False
    PyObject* Py_True
    PyTypeObject* Py_TYPE(PyObject* value) noexcept
    Py_ssize_t Py_SIZE(PyObject* value) noexcept
    PyObject* PyList_GET_ITEM(PyObject* items, Py_ssize_t place) noexcept
    PyObject* PyTuple_GET_ITEM(PyObject* items, Py_ssize_t place) noexcept
    const char* PyBytes_AS_STRING(PyObject* data) noexcept
    const char* PyUnicode_AsUTF8AndSize(PyObject* text, Py_ssize_t* size) except NULL
    long PyLong_AsLongAndOverflow(PyObject* number, int* overflow) noexcept

cdef enum:
    PLANS = 256
    KEPT = 4096
    MOST_KEPT_BYTES = 1024
    DEEPEST = 64  # anything nested further is left to `otherwise`, which guards its own stack


@cython.final
cdef class _Plan:
    """`head` is `None` for a class that has no plan."""


@cython.final
cdef class EventEncoder:
    def __cinit__(self, plan_of, otherwise):
        self._plan_of, self._otherwise, self._plans = plan_of, otherwise, {}
        # These are found by an object's address, and each slot keeps the last that came to it.
        self._recent = [_Plan()] * PLANS
        self._kept = [(None, b"\xc0")] * KEPT

    cpdef bytes encode(self, events):
        """Their msgpack, end to end."""
        cdef Buffer out = Buffer(NULL, 0, 0, 0)
        try:
            for event in events:
                self._write_struct(&out, <PyObject*>event)
            return PyBytes_FromStringAndSize(out.start, out.size)
        finally:
            free(out.start)

    cdef inline PyObject* _plan(self, PyTypeObject* kind) except NULL:
        """Borrowed from `_plans`, which never lets one go."""
        cdef PyObject* plan = PyList_GET_ITEM(<PyObject*>self._recent, slot_of(kind, PLANS))
        return plan if <void*>(<_Plan>plan).kind == kind else self._find_plan(<object>kind)

    cdef PyObject* _find_plan(self, kind) except NULL:
        cdef _Plan plan = self._plans.get(kind)
        if plan is None:
            plan = <_Plan>self._plans.setdefault(kind, plan_for(kind, self._plan_of(kind)))
        self._recent[slot_of(<void*>kind, PLANS)] = plan
        return <PyObject*>plan

    cdef inline int _write_struct(self, Buffer* out, PyObject* value) except -1:
        cdef PyObject* plan = self._plan(Py_TYPE(value))
        cdef Py_ssize_t kept = (<_Plan>plan).fields, place
        if (<_Plan>plan).head is None or out.depth > DEEPEST:
            return self._leave(out, value)
        if (<_Plan>plan).has_defaults:
            kept -= at_their_defaults(<_Plan>plan, value)
        write_byte(out, 0x90 + (<_Plan>plan).is_tagged + kept)
        if (<_Plan>plan).is_tagged:
            self._write(out, PyTuple_GET_ITEM(<PyObject*>(<_Plan>plan).head, 0))
        for place in range(kept):
            self._write(out, field_at(value, (<_Plan>plan).offsets[place]))
        return 0

    cdef int _leave(self, Buffer* out, PyObject* value) except -1:
        return write_bytes(out, self._otherwise(<object>value))

    cdef inline int _write(self, Buffer* out, PyObject* value) except -1:
        cdef int number = small_int(value) if Py_TYPE(value) == &PyLong_Type else -1
        return write_byte(out, number) if number >= 0 else self._write_other(out, value)

    cdef int _write_number(self, Buffer* out, PyObject* value) except -1:
        cdef int overflow
        cdef long number = PyLong_AsLongAndOverflow(value, &overflow)
        if overflow or not -0x8000 <= number <= 0xFFFF:
            return self._leave(out, value)
        if -32 <= number < 128:
            return write_byte(out, number)
        if -128 <= number < 256:
            write_byte(out, 0xD0 if number < 0 else 0xCC)
        else:
            write_byte(out, 0xD1 if number < 0 else 0xCD)
            write_byte(out, number >> 8)
        return write_byte(out, number)

    cdef int _write_other(self, Buffer* out, PyObject* value) except -1:
        cdef PyTypeObject* kind = Py_TYPE(value)
        cdef const char* text
        cdef Py_ssize_t size
        if kind == &PyTuple_Type and Py_SIZE(value) < 1 << 16 and out.depth <= DEEPEST:
            return self._write_tuple(out, value)
        if kind == &PyLong_Type or self._is_number(kind):
            return self._write_number(out, value)
        if value == Py_None:
            return write_byte(out, 0xC0)
        if value == Py_True or value == Py_False:
            return write_byte(out, 0xC2 + (value == Py_True))
        if kind == &PyBytes_Type and Py_SIZE(value) < 256:
            write_byte(out, 0xC4)
            write_byte(out, Py_SIZE(value))
            return write_raw(out, PyBytes_AS_STRING(value), Py_SIZE(value))
        if kind == &PyUnicode_Type:
            text = PyUnicode_AsUTF8AndSize(value, &size)
            if size < 256:
                if size >= 32:
                    write_byte(out, 0xD9)
                write_byte(out, size if size >= 32 else 0xA0 + size)
                return write_raw(out, text, size)
        return self._write_kept(out, <object>value)

    cdef inline bint _is_number(self, PyTypeObject* kind) except -1:
        cdef PyObject* plan = self._plan(kind)
        return (<_Plan>plan).is_number

    cdef int _write_tuple(self, Buffer* out, PyObject* items) except -1:
        cdef Py_ssize_t size = Py_SIZE(items), place
        cdef PyTypeObject* numbers = &PyLong_Type  # or the enum of the last item, such as a card
        cdef PyObject* item
        if size >= 16:
            write_byte(out, 0xDC)
            write_byte(out, size >> 8)
        write_byte(out, size if size >= 16 else 0x90 + size)
        out.depth += 1
        for place in range(size):
            item = PyTuple_GET_ITEM(items, place)
            if Py_TYPE(item) != numbers and self._is_number(Py_TYPE(item)):
                numbers = Py_TYPE(item)
            if Py_TYPE(item) == numbers and small_int(item) >= 0:
                write_byte(out, small_int(item))
            else:
                self._write(out, item)
        out.depth -= 1
        return 0

    cdef int _write_kept(self, Buffer* out, value) except -1:
        cdef Py_ssize_t slot = slot_of(<void*>value, KEPT), start = out.size
        cdef tuple kept = <tuple>self._kept[slot]
        if kept[0] is value:
            return write_bytes(out, kept[1])
        out.depth += 1
        self._write_struct(out, <PyObject*>value)
        out.depth -= 1
        if out.size - start <= MOST_KEPT_BYTES and cannot_change(value):
            self._kept[slot] = value, PyBytes_FromStringAndSize(out.start + start, out.size - start)
        return 0


cdef _Plan plan_for(kind, given):
    cdef _Plan plan = _Plan()
    plan.kind = kind
    plan.is_number = issubclass(kind, IntEnum)
    if given is not None:
        head, names, plan.defaults = given
        offsets = [offset_of(getattr(kind, name, None), kind) for name in names]
        if len(head) <= 1 and len(plan.defaults) <= len(offsets) <= MOST_FIELDS and all(offsets):
            plan.head, plan.fields = head, len(offsets)
            plan.is_tagged, plan.has_defaults = len(head), len(plan.defaults) > 0
            for place, offset in enumerate(offsets):
                plan.offsets[place] = offset
    return plan


cdef Py_ssize_t at_their_defaults(_Plan plan, PyObject* value) except -1:
    """How many of the struct's last fields are `Added` ones to leave out."""
    cdef Py_ssize_t count = 0
    for default in plan.defaults:
        last = <object>field_at(value, plan.offsets[plan.fields - count - 1])
        if last is not default and (type(last) is not type(default) or last != default):
            break
        count += 1
    return count


cdef bint cannot_change(value) except -1:
    """An object that is hashed by its address says nothing by being hashable."""
    if type(value).__hash__ is object.__hash__:
        return False
    try:
        hash(value)
    except TypeError:
        return False
    return True


cdef inline Py_ssize_t slot_of(void* address, size_t slots) noexcept:
    return (<uint64_t><size_t>address * 0x9E3779B97F4A7C15ULL >> 40) % slots


cdef inline PyObject* field_at(PyObject* value, Py_ssize_t offset) except NULL:
    cdef PyObject* field = (<PyObject**>(<char*>value + offset))[0]
    return field if field != NULL else refuse_unset_field()


cdef PyObject* refuse_unset_field() except NULL:
    raise AttributeError("a field of an event is not set")


cdef inline int write_byte(Buffer* out, long byte) except -1:
    cdef Py_ssize_t size = out.size
    if size == out.room:
        grow(out, 1)
    out.start[size] = <char>byte
    out.size = size + 1
    return 0


cdef int write_bytes(Buffer* out, bytes data) except -1:
    return write_raw(out, data, len(data))


cdef inline int write_raw(Buffer* out, const char* data, Py_ssize_t size) except -1:
    if out.size + size >= out.room:
        grow(out, size)
    memcpy(out.start + out.size, data, size)
    out.size += size
    return 0


cdef int grow(Buffer* out, Py_ssize_t more) except -1:
    cdef Py_ssize_t room = 2 * (out.size + more) + 1000
    cdef char* larger = <char*>realloc(out.start, room)
    if larger == NULL:
        raise MemoryError()
    out.start, out.room = larger, room
    return 0
