"""Frames and files: moves payloads without knowing what they mean."""
