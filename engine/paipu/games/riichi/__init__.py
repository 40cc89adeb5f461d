"""Riichi mahjong (立直麻将)."""
