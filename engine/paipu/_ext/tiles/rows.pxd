cpdef bytes append_tile(bytes row, int tile)
cpdef bytes append_discard(bytes river, int seat, int tile)
cpdef bytes discards_of(bytes river, int seat)
