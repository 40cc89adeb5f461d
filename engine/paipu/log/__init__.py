"""Log files, their frames, and stores. Nothing here knows what the bytes in a frame mean."""
