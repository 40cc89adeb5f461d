"""From events to bytes, and from a log's frames to games."""
