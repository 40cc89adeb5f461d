"""The classic pool: the starter cards, and more with spells and every kind of effect.

Never change this table: an audit deals old games from it again. New cards go in a new pool.
"""

from paipu.games.duel.rules.cards import Card
from paipu.games.duel.rules.pools.starter import STARTER


def _spell(name: str, zh: str, cost: int, effects: str) -> Card:
    return Card(name, cost, 0, 0, (), zh, "spell", effects)


def _minion(name: str, zh: str, cost: int, stats: str, effects: str, *keywords: str) -> Card:
    attack, health = map(int, stats.split("/"))
    return Card(name, cost, attack, health, keywords, zh, "minion", effects)


# fmt: off
CLASSIC = (
    *STARTER,
    _spell("Ink Blot", "墨迹", 0, "silence target minion"),
    _spell("Red Envelope", "红包", 0, "gain 2"),
    _spell("Firecracker", "爆竹", 1, "damage 3 to target minion"),
    _spell("Thrown Pebble", "飞石", 1, "damage 2 to target"),
    _spell("Paper Charm", "护身符", 1, "give shield to target friendly minion; draw 1"),
    _spell("Sandstorm", "飞沙", 1, "damage 1 to all minions"),
    _spell("Icicle", "冰锥", 2, "damage 3 to target; freeze target"),
    _spell("Ginseng Broth", "参汤", 2, "heal 6 to target; draw 1"),
    _spell("Iron Shirt", "铁布衫", 2, "buff 1/4 to target minion; give taunt to target minion"),
    _spell("Stray Arrows", "流矢", 2, "damage 2 to random enemy minion; damage 2 to random enemy"),
    _spell("Hailstorm", "冰雹", 2, "damage 1 to enemy minions; draw 1"),
    _spell("Night Study", "夜读", 3, "draw 2"),
    _spell("Cold Snap", "寒潮", 3, "damage 1 to enemy minions; freeze enemy minions"),
    _spell("Pitfall", "陷坑", 3, "destroy random enemy minion"),
    _spell("Spur On", "策马", 2, "buff 2/0 to target friendly minion; give charge to target"),
    _spell("Arrow Volley", "箭雨", 3, "damage 2 to enemy minions"),
    _spell("Thunderclap", "惊雷", 4, "damage 6 to target"),
    _spell("Spring Rain", "春雨", 3, "heal 3 to friendly minions; heal 5 to my hero; draw 1"),
    _spell("Banishing Seal", "封印", 4, "destroy target enemy minion"),
    _spell("Call the Dogs", "唤犬", 4, "summon Gate Dog; summon Gate Dog; summon Field Mouse"),
    _spell("Wildfire", "野火", 4, "damage 4 to all minions"),
    _spell("War Drums", "战鼓", 5, "buff 2/2 to friendly minions"),
    _spell("Temple Bell", "晨钟", 5, "damage 3 to enemy minions; heal 3 to my hero"),
    _spell("Fire Ships", "火船", 7, "damage 4 to enemy minions; damage 2 to enemy hero"),
    _spell("Great Flood", "洪水", 7, "destroy all minions"),
    _minion("Hatchling", "雏鸟", 1, "2/2", ""),
    _minion("Slinger", "投石童", 1, "1/1", "battlecry: damage 1 to target"),
    _minion("Herb Gatherer", "采药人", 1, "1/2", "battlecry: heal 3 to target"),
    _minion("Paper Lantern", "纸灯笼", 1, "1/1", "deathrattle: damage 2 to random enemy"),
    _minion("Speckled Egg", "花斑蛋", 1, "0/2", "deathrattle: summon Hatchling", "taunt"),
    _minion("Carrier Pigeon", "信鸽", 2, "2/1", "deathrattle: draw 1"),
    _minion("Tea Seller", "卖茶翁", 2, "1/4", "turn end: heal 2 to my hero"),
    _minion("Frost Sprite", "霜精", 2, "2/2", "battlecry: freeze target enemy minion"),
    _minion("Fighting Cricket", "斗蟋", 2, "1/4", "damaged: buff 1/0 to self"),
    _minion("Bamboo Shoot", "春笋", 2, "1/2", "turn start: buff 1/1 to self"),
    _minion("Night Owl", "夜枭", 2, "2/2", "battlecry: silence target minion"),
    _minion("Crossbowman", "弩手", 3, "2/2", "battlecry: damage 2 to target"),
    _minion("Mother Hen", "母鸡", 3, "2/2", "deathrattle: summon Hatchling"),
    _minion("Patient Scribe", "抄经人", 3, "1/4", "damaged: draw 1"),
    _minion("Armourer", "甲匠", 3, "3/2", "battlecry: buff 1/1 to target friendly minion"),
    _minion("Powder Keg", "火药桶", 3, "1/3", "deathrattle: damage 2 to all minions", "taunt"),
    _minion("Hornet Nest", "蜂巢", 3, "0/5", "turn end: damage 2 to random enemy"),
    _minion("Village Doctor", "郎中", 3, "3/3", "battlecry: heal 4 to target"),
    _minion("Standard Bearer", "旗手", 4, "2/3",
            "battlecry: buff 1/1 to adjacent; battlecry: give taunt to adjacent"),
    _minion("Fortune Teller", "算命先生", 4, "3/4", "battlecry: draw 1"),
    _minion("Porcupine", "豪猪", 4, "3/5", "damaged: damage 1 to random enemy"),
    _minion("Sword Master", "剑师", 4, "3/4", "turn end: buff 1/1 to random friendly minion"),
    _minion("Rocket Cart", "火箭车", 4, "3/2", "battlecry: damage 1 to enemy minions"),
    _minion("Tiger Hunter", "猎虎人", 5, "3/3", "battlecry: damage 4 to target enemy minion"),
    _minion("Falconer", "驯鹰人", 5, "4/4", "battlecry: summon Wild Hare"),
    _minion("Lotus Abbot", "莲花住持", 5, "4/5", "battlecry: heal 5 to my hero", "taunt"),
    _minion("Paper Folder", "折纸匠", 5, "3/5", "turn end: summon Firefly"),
    _minion("Clay General", "陶俑将军", 6, "4/5", "deathrattle: summon Bamboo Guard", "taunt"),
    _minion("Siege Tower", "攻城楼", 6, "4/7", "turn start: damage 3 to enemy hero"),
    _minion("Grand Tutor", "太傅", 6, "4/5", "battlecry: draw 2"),
    _minion("Snow Maiden", "雪娘", 6, "4/4", "battlecry: freeze enemy minions"),
    _minion("Judge of the Dead", "判官", 8, "4/5", "battlecry: destroy target enemy minion"),
    _minion("Peach Immortal", "蟠桃仙", 7, "5/7", "turn end: heal 4 to my hero", "taunt"),
    _minion("Nine-Tailed Fox", "九尾狐", 8, "6/6",
            "deathrattle: summon Red Fox; deathrattle: summon Red Fox"),
    _minion("Storm Dragon", "应龙", 9, "7/7", "battlecry: damage 3 to enemy minions"),
    _minion("Sun Crow", "金乌", 9, "6/8", "turn end: damage 6 to random enemy"),
)
# fmt: on
