from paipu.core.fairness cimport commitment_of
from paipu.core.match cimport Match

cpdef opening(game, bytes seed, origin, rules=*, setup=*, meta=*, at=*)
cpdef seat_everyone(Match match, players, options)
