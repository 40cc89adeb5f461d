"""How commands show findings and replays."""
