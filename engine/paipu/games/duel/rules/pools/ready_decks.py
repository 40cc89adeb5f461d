"""Each hero's ready-made deck of classic cards: two copies of each of these.

Never change this table: an audit deals old games from it again.
"""

_CARDS = {
    "priest": "Firecracker, Herb Gatherer, Tea Seller, Icicle, Night Owl, Patient Scribe, "
    "Village Doctor, Arrow Volley, Banishing Seal, Stone Lion, Temple Bell, Lotus Abbot, "
    "Clay General, Peach Immortal, Storm Dragon",
    "hunter": "Slinger, Thrown Pebble, Red Fox, Stray Arrows, Carrier Pigeon, Crossbowman, "
    "Pitfall, Arrow Volley, Porcupine, Thunderclap, Falconer, Tiger Hunter, Siege Tower, "
    "Fire Ships, Sun Crow",
    "summoner": "Speckled Egg, Firecracker, Frost Sprite, Icicle, Mother Hen, Armourer, "
    "Night Study, Standard Bearer, Call the Dogs, Wildfire, Paper Folder, War Drums, "
    "Snow Maiden, Judge of the Dead, Nine-Tailed Fox",
}
READY_DECKS = {
    hero: tuple([name for name in names.split(", ") for _ in range(2)])
    for hero, names in _CARDS.items()
}
