from paipu.core.storage.codec cimport digest_of, opening_of
from paipu.core.model.fairness cimport game_id

cpdef header_of(game)
