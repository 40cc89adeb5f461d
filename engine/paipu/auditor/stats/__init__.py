"""`paipu stats`: whether the shuffle is fair, and how players fare."""
