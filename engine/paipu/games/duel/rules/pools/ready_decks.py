"""Each hero's ready-made deck of classic cards: two copies of each of these.

Never change this table: an audit deals old games from it again.
"""

_CARDS = {
    # Sturdy minions that are worth healing, and a strong late game.
    "priest": "Firecracker, Herb Gatherer, Ferryman, Fighting Cricket, Iron Shirt, Night Owl, "
    "Umbrella Monk, Village Doctor, Patient Scribe, Rocket Cart, Banishing Seal, Temple Bell, "
    "Hill Tiger, Peach Immortal, Storm Dragon",
    # Damage from afar, much of which can go to the hero.
    "hunter": "Slinger, Thrown Pebble, Stray Arrows, Icicle, Carrier Pigeon, Crossbowman, "
    "Arrow Volley, Pitfall, Porcupine, Lotus Abbot, Falconer, Tiger Hunter, Siege Tower, "
    "Fire Ships, Sun Crow",
    # Many small minions that leave others behind, and ways to make them bigger.
    "summoner": "Speckled Egg, Firecracker, Frost Sprite, Carrier Pigeon, Mother Hen, Armourer, "
    "Cold Snap, Standard Bearer, Call the Dogs, Wildfire, Paper Folder, War Drums, "
    "Snow Maiden, Judge of the Dead, Nine-Tailed Fox",
}
READY_DECKS = {
    hero: tuple([name for name in names.split(", ") for _ in range(2)])
    for hero, names in _CARDS.items()
}
