from paipu.games.doudizhu.rules cimport view as plain
from paipu.games.doudizhu.rules.state cimport State

cpdef view(State state, seat)
