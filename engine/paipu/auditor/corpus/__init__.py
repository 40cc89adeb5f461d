"""Many games at once: selecting, listing and cutting them into batches."""
