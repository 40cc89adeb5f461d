from paipu.core.model.fairness cimport commitment_of
from paipu.core.machine.machine cimport Match

cpdef opening(game, bytes seed, origin, rules=*, setup=*, meta=*, at=*)
cpdef seat_everyone(Match match, players, options)
