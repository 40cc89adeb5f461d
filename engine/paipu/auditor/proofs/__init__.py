"""Keys, seals and receipts."""
