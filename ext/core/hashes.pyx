"""SHA-256 of a few hundred bytes, which a game asks for four times."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize

from hashlib import sha256


cdef extern from "sha256.h":
    bint has_sha_instructions() noexcept
    void sha256_of(const unsigned char* data, size_t size, unsigned char* digest) noexcept

cdef bint HAS_INSTRUCTIONS = has_sha_instructions()
cdef object new_hash = sha256().copy  # quicker than setting up a new one


cpdef bytes hash_of(bytes data):
    if not HAS_INSTRUCTIONS:
        running = new_hash()
        running.update(data)
        return running.digest()
    cdef bytes digest = PyBytes_FromStringAndSize(NULL, 32)
    sha256_of(data, len(data), <unsigned char*>PyBytes_AS_STRING(digest))
    return digest
