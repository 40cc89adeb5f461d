"""The winning shapes that these rules add to those of every mahjong game."""

from paipu._ext.tiles.shapes import FOUR_AS_TWO_PAIRS, KNITTED

EXTRA_SHAPES = KNITTED | FOUR_AS_TWO_PAIRS
