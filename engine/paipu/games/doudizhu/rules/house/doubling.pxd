from paipu.games.doudizhu.rules.state cimport State, with_seat

cpdef begin(State state)
cpdef tuple legal(State state, int seat)
cpdef tuple decide(State state, int seat, action)
cpdef action_of(answered)
cpdef apply_answer(State state, int seat, factor)
cpdef apply_reveal(State state, revealed)
cpdef tuple seen_by(State state, seat)
cpdef factor(State state, int peasant)
