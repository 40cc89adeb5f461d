/* Reads the fields of events and actions as the interpreter does: from a remembered offset.
 *
 * Cython looks every attribute up in its class and calls the descriptor, which on a struct is a
 * tenth of bulk play. setup.py sends its look-ups here. Anything but a filled slot goes on to
 * the class's own look-up, so the results are the same.
 */
#pragma once
#include <structmember.h>

/* Where instances of a class keep the field that this descriptor reads; or 0. */
static Py_ssize_t offset_of(PyObject *field, PyObject *kind) {
    if (!field || !Py_IS_TYPE(field, &PyMemberDescr_Type) || !PyType_Check(kind)) return 0;
    if (!PyType_IsSubtype((PyTypeObject *)kind, PyDescr_TYPE(field))) return 0;
    PyMemberDef *member = ((PyMemberDescrObject *)field)->d_member;
    return member->type == T_OBJECT_EX && !(member->flags & ~READONLY) ? member->offset : 0;
}

/* Python gives a class a new version whenever it, or a base, is changed. 0 is no version. */
typedef struct {
    PyObject *name;
    unsigned int version, offset;
} KnownSlot;

/* Two to a hash, so that two fields that share one do not keep putting each other out. */
static KnownSlot known_slots[256][2];

static inline int is_known(KnownSlot *known, PyObject *object, PyObject *name) {
    return known->name == name && known->version == Py_TYPE(object)->tp_version_tag;
}

static Py_NO_INLINE PyObject *learn_slot(PyObject *object, PyObject *name, KnownSlot *pair) {
    PyTypeObject *kind = Py_TYPE(object);
    if (kind->tp_getattro == PyObject_GenericGetAttr && PyUnicode_CheckExact(name)) {
        Py_ssize_t offset = offset_of(_PyType_Lookup(kind, name), (PyObject *)kind);
        if (kind->tp_version_tag) {
            Py_XDECREF(pair[1].name);
            pair[1] = pair[0];
            pair[0] = (KnownSlot){Py_NewRef(name), kind->tp_version_tag, (unsigned int)offset};
        }
    }
    return kind->tp_getattro(object, name);
}

static Py_NO_INLINE CYTHON_UNUSED PyObject *read_attribute(PyObject *object, PyObject *name) {
    uint32_t key = Py_TYPE(object)->tp_version_tag + (uint32_t)(size_t)name;
    KnownSlot *pair = known_slots[key * 0x9E3779B1U >> 24], *known = pair;
    if (!is_known(known, object, name) && !is_known(++known, object, name))
        return learn_slot(object, name, pair);
    PyObject *value = known->offset ? *(PyObject **)((char *)object + known->offset) : NULL;
    return value ? Py_NewRef(value) : Py_TYPE(object)->tp_getattro(object, name);
}
