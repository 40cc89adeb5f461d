"""What an audit checks of a store besides its games: its tables, and its archived games."""
