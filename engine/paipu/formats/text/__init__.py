"""The text format, which a person can read and type; `docs/records.md` describes it."""
