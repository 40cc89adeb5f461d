cimport cython

from paipu._ext.core.hashes cimport hash_of

cpdef bytes seed_bytes(seed)
cpdef bytes bulk_seed(bytes run, number)
cpdef bot_seed(bytes seed)
cpdef bytes commitment_of(game, rules, bytes seed)
@cython.locals(parts=list)
cpdef bytes chance_key(bytes seed, tuple nonces)
cpdef str game_id(opened, bytes digest)
cpdef str deal_grade(opened)
