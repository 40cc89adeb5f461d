from paipu._ext.doudizhu.hands cimport counts_of, mask_of, size_of, sorted_cards
from paipu._ext.doudizhu.plays cimport Catalogue

cdef Catalogue CATALOGUE

cdef _counts(cards)
cdef _mask(cards)
cdef _variant(name)
