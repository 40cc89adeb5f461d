/* Reads a seat, card or tile from its int without a call into the interpreter. */
#pragma once

/* The value of an int, or of an instance of a subclass, if it is from 0 to 127; otherwise -1. */
static inline int small_int(PyObject *number) {
    PyLongObject *digits = (PyLongObject *)number;
#if PY_VERSION_HEX >= 0x030C0000
    size_t value = PyUnstable_Long_IsCompact(digits) ? PyUnstable_Long_CompactValue(digits) : -1;
#else
    size_t value = Py_SIZE(digits) == 1 ? digits->ob_digit[0] : Py_SIZE(digits) ? (size_t)-1 : 0;
#endif
    return value < 128 ? (int)value : -1;
}
