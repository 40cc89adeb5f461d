cpdef bytes write_events(events, Py_ssize_t start)
