# cython: auto_pickle=False, cdivision=True, wraparound=False
"""Encodes events without their `Added` fields. The twin says what a plan is."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.object cimport PyObject
from libc.stdint cimport uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcpy


cdef extern from *:
    """
    #include <structmember.h>

    /* Where instances of a class keep the field that this descriptor reads; or 0. */
    static Py_ssize_t offset_of(PyObject *field, PyObject *kind) {
        if (!Py_IS_TYPE(field, &PyMemberDescr_Type) || !PyType_Check(kind)) return 0;
        if (!PyType_IsSubtype((PyTypeObject *)kind, PyDescr_TYPE(field))) return 0;
        PyMemberDef *member = ((PyMemberDescrObject *)field)->d_member;
        return member->type == T_OBJECT_EX ? member->offset : 0;
    }
    """
    Py_ssize_t offset_of(object field, object kind) noexcept
    int Py_EnterRecursiveCall(const char* where) except *
    void Py_LeaveRecursiveCall() noexcept

cdef enum:
    PLANS = 256
    KEPT = 4096
    MOST_KEPT_BYTES = 1024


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
        cdef Buffer out = Buffer(NULL, 0, 0)
        try:
            for event in events:
                self._write_struct(&out, event)
            return PyBytes_FromStringAndSize(out.start, out.size)
        finally:
            free(out.start)

    cdef inline _Plan _plan(self, kind):
        cdef _Plan plan = <_Plan>self._recent[slot_of(kind, PLANS)]
        return plan if plan.kind is kind else self._find_plan(kind)

    cdef _Plan _find_plan(self, kind):
        cdef _Plan plan = self._plans.get(kind)
        if plan is None:
            plan = _Plan()
            plan.kind, given = kind, self._plan_of(kind)
            if given is not None:
                head, names, plan.defaults = given
                offsets = [offset_of(getattr(kind, name, None), kind) for name in names]
                fits = len(head) <= 1 and len(plan.defaults) <= len(offsets) <= MOST_FIELDS
                if fits and all(offsets):
                    plan.head, plan.fields = head, len(offsets)
                    for place, offset in enumerate(offsets):
                        plan.offsets[place] = offset
            self._plans[kind] = plan
        self._recent[slot_of(kind, PLANS)] = plan
        return plan

    cdef int _write_struct(self, Buffer* out, value) except -1:
        cdef _Plan plan = self._plan(type(value))
        cdef Py_ssize_t kept = plan.fields, place
        if plan.head is None:
            return write_bytes(out, self._otherwise(value))
        for default in plan.defaults:
            last = field_at(value, plan.offsets[kept - 1])
            if last is not default and (type(last) is not type(default) or last != default):
                break
            kept -= 1
        write_byte(out, 0x90 + len(plan.head) + kept)
        for tag in plan.head:
            self._write(out, tag)
        for place in range(kept):
            self._write(out, field_at(value, plan.offsets[place]))
        return 0

    cdef inline int _write(self, Buffer* out, value) except -1:
        cdef int overflow
        cdef long number
        if type(value) is int:
            number = PyLong_AsLongAndOverflow(value, &overflow)
            if not overflow and -32 <= number < 128:
                return write_byte(out, number)
        return write_byte(out, 0xC0) if value is None else self._write_other(out, value)

    cdef int _write_other(self, Buffer* out, value) except -1:
        cdef Py_ssize_t slot = slot_of(value, KEPT), start = out.size
        cdef tuple kept = <tuple>self._kept[slot]
        if kept[0] is value:
            return write_bytes(out, kept[1])
        Py_EnterRecursiveCall(" while encoding an event")
        try:
            if type(value) is tuple and len(<tuple>value) < 1 << 16:
                return self._write_tuple(out, <tuple>value)
            self._write_struct(out, value)
        finally:
            Py_LeaveRecursiveCall()
        if out.size - start <= MOST_KEPT_BYTES and cannot_change(value):
            self._kept[slot] = value, PyBytes_FromStringAndSize(out.start + start, out.size - start)
        return 0

    cdef int _write_tuple(self, Buffer* out, tuple items) except -1:
        cdef Py_ssize_t size = len(items)
        if size >= 16:
            write_byte(out, 0xDC)
            write_byte(out, size >> 8)
        write_byte(out, size if size >= 16 else 0x90 + size)
        for item in items:
            self._write(out, item)
        return 0


cdef bint cannot_change(value) except -1:
    """An object that is hashed by its address says nothing by being hashable."""
    if type(value).__hash__ is object.__hash__:
        return False
    try:
        hash(value)
    except TypeError:
        return False
    return True


cdef inline Py_ssize_t slot_of(value, size_t slots) noexcept:
    return (<uint64_t><size_t><PyObject*>value * 0x9E3779B97F4A7C15ULL >> 40) % slots


cdef inline field_at(value, Py_ssize_t offset):
    cdef PyObject* field = (<PyObject**>(<char*><PyObject*>value + offset))[0]
    if field == NULL:
        raise AttributeError("a field of an event is not set")
    return <object>field


cdef inline int write_byte(Buffer* out, long byte) except -1:
    if out.size == out.room:
        grow(out, 1)
    out.start[out.size] = <char>byte
    out.size += 1
    return 0


cdef inline int write_bytes(Buffer* out, bytes data) except -1:
    cdef Py_ssize_t size = len(data)
    if out.size + size >= out.room:
        grow(out, size)
    memcpy(out.start + out.size, <char*>data, size)
    out.size += size
    return 0


cdef int grow(Buffer* out, Py_ssize_t more) except -1:
    cdef Py_ssize_t room = 2 * (out.size + more) + 256
    cdef char* larger = <char*>realloc(out.start, room)
    if larger == NULL:
        raise MemoryError()
    out.start, out.room = larger, room
    return 0
