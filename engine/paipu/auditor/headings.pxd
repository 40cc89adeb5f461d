from paipu.core.codec cimport digest_of, opening_of
from paipu.core.fairness cimport game_id

cpdef heading_of(entry)
