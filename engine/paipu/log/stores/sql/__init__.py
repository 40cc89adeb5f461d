"""The queries that the two built-in stores share."""
