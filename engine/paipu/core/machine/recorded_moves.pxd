from paipu.core.machine.machine cimport Machine

cpdef list moves_meant(Machine machine, seat, given)
cpdef actor_of(Machine machine, seat)
