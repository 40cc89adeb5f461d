cpdef tuple inserted(tuple row, Py_ssize_t place, item)
cpdef tuple without(tuple row, Py_ssize_t place)
