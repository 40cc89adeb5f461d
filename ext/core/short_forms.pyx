# cython: auto_pickle=False
"""Leaves `Added` fields out of events that are about to be encoded. The twin has the plans."""

cimport cython
from cpython.object cimport Py_TYPE, PyObject
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM

cdef enum:
    PLANS = 251
    VALUES = 4093


cdef inline size_t slot_of(value, size_t slots) noexcept:
    return (<size_t><PyObject*>value >> 4) % slots


cdef inline read(field, value):
    """Through the field's own descriptor, which spares a search for it by name."""
    return Py_TYPE(field).tp_descr_get(field, value, <object>Py_TYPE(value))


@cython.final
cdef class _Plan:
    """`fields` is `None` for a class that has no plan."""


@cython.final
cdef class ShortForms:
    def __cinit__(self, plan_of, otherwise, encoded):
        self._plan_of, self._otherwise, self._encoded = plan_of, otherwise, encoded
        self._plans = {}
        # These are found by an object's address, and each slot keeps the last that came to it.
        self._recent = [_Plan()] * PLANS
        self._values, self._results = [None] * VALUES, [None] * VALUES

    cpdef list of_events(self, events, set kinds):
        """What to encode in place of the events. Only those of these `kinds` are looked into."""
        cdef list forms = list(events)
        cdef Py_ssize_t place
        for place in range(len(forms)):
            if type(forms[place]) in kinds:
                forms[place] = self._shortened(forms[place])
        return forms

    cdef _Plan _plan(self, kind):
        cdef _Plan plan = <_Plan>self._recent[slot_of(kind, PLANS)]
        if plan.kind is kind:
            return plan
        plan = self._plans.get(kind)
        if plan is None:
            plan = _Plan()
            plan.kind, given = kind, self._plan_of(kind)
            if given is not None and len(given[0]) + len(given[1]) < 64:
                fields = tuple([getattr(kind, name) for name in given[1]])
                if all([Py_TYPE(field).tp_descr_get != NULL for field in fields]):
                    plan.tag = given[0][0] if given[0] else None
                    plan.fields, plan.defaults = fields, given[3]
                    plan.nested = sum([2 ** place for place in given[2]])
            self._plans[kind] = plan
        self._recent[slot_of(kind, PLANS)] = plan
        return plan

    cdef _shortened(self, value):
        cdef _Plan plan = self._plan(type(value))
        if plan.fields is None:
            return self._otherwise(value)
        cdef Py_ssize_t head = plan.tag is not None, kept = len(plan.fields), place
        for default in plan.defaults:
            last = read(plan.fields[kept - 1], value)
            if last is not default and (type(last) is not type(default) or last != default):
                break
            kept -= 1
        cdef tuple items = PyTuple_New(head + kept)
        for place in range(head + kept):
            item = plan.tag if place < head else read(plan.fields[place - head], value)
            if plan.nested >> place & 1:
                item = self._part(item)
            Py_INCREF(item)
            PyTuple_SET_ITEM(items, place, item)
        return items

    cdef _part(self, value):
        cdef size_t slot = slot_of(value, VALUES)
        if value is None:
            return None
        if self._values[slot] is value:
            return self._results[slot]
        if type(value) is tuple:
            return [self._part(each) for each in <tuple>value]
        try:
            hash(value)
        except TypeError:  # it could change
            return self._shortened(value)
        result = self._encoded(self._shortened(value))
        # Either old object may run code as it goes, so neither goes until both are replaced.
        old = self._values[slot], self._results[slot]
        self._values[slot], self._results[slot] = value, result
        del old
        return result
