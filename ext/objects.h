/* Reads of Python objects that would each cost a call into the interpreter. */
#ifndef PAIPU_OBJECTS_H
#define PAIPU_OBJECTS_H
#include <Python.h>
#include <structmember.h>

/* An int from 0 to about 2**30, of any subclass; -1 for every other object. */
static inline long small_int(PyObject *value) {
    if (!PyLong_Check(value)) return -1;
#if PY_VERSION_HEX >= 0x030C0000
    if (!PyUnstable_Long_IsCompact((PyLongObject *)value)) return -1;
    long number = (long)PyUnstable_Long_CompactValue((PyLongObject *)value);
    return number < 0 ? -1 : number;
#else
    if (Py_SIZE(value) == 1) return (long)((PyLongObject *)value)->ob_digit[0];
    return Py_SIZE(value) == 0 ? 0 : -1;
#endif
}

/* Where instances of `kind` keep the slot that `member` describes; 0 if it describes none. */
static inline Py_ssize_t slot_offset(PyObject *kind, PyObject *member) {
    if (!PyType_Check(kind) || !Py_IS_TYPE(member, &PyMemberDescr_Type)) return 0;
    if (!PyType_IsSubtype((PyTypeObject *)kind, PyDescr_TYPE(member))) return 0;
    PyMemberDef *slot = ((PyMemberDescrObject *)member)->d_member;
    return slot->type == T_OBJECT_EX ? slot->offset : 0;
}

/* NULL if the slot is empty. */
static inline PyObject *slot_at(PyObject *owner, Py_ssize_t offset) {
    return *(PyObject **)((char *)owner + offset);
}
#endif
