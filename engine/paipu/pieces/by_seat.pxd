cpdef tuple with_seat(tuple by_seat, int seat, value)
