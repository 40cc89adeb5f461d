from paipu.core.model.fairness cimport commitment_of
from paipu.core.machine.machine cimport Machine

cpdef opening(game, bytes seed, origin, rules=*, setup=*, meta=*, at=*)
cpdef seat_everyone(Machine machine, players, options)
