cpdef bytes hash_of(bytes data)
