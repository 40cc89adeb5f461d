cimport cython

from paipu._ext.core.frames cimport frame_of

@cython.locals(frame=bytes, size=Py_ssize_t)
cpdef bytes pack_frame(bytes payload, Py_ssize_t count)
