"""The starter pool.

Never change this table: an audit deals old games from it again. New cards go in a new pool.
"""

from paipu.games.duel.rules.cards import Card

# Name, cost, attack, health, keywords, Chinese name.
STARTER = (
    Card("Firefly", 0, 1, 1, (), "萤火虫"),
    Card("Field Mouse", 1, 2, 1, (), "田鼠"),
    Card("Temple Cat", 1, 1, 3, (), "庙猫"),
    Card("Scarecrow", 1, 1, 2, ("taunt",), "稻草人"),
    Card("Swift", 1, 1, 1, ("charge",), "雨燕"),
    Card("River Snail", 1, 1, 1, ("shield",), "田螺"),
    Card("Red Fox", 2, 3, 2, (), "赤狐"),
    Card("Ferryman", 2, 2, 3, (), "摆渡人"),
    Card("Gate Dog", 2, 2, 2, ("taunt",), "看门犬"),
    Card("Wild Hare", 2, 2, 1, ("charge",), "野兔"),
    Card("Pangolin", 2, 2, 1, ("shield",), "穿山甲"),
    Card("Frost Moth", 2, 1, 3, ("freeze",), "霜蛾"),
    Card("Woodcutter", 3, 4, 3, (), "樵夫"),
    Card("Water Buffalo", 3, 3, 4, (), "水牛"),
    Card("Bamboo Guard", 3, 2, 4, ("taunt",), "竹林卫士"),
    Card("Post Rider", 3, 3, 1, ("charge",), "驿骑"),
    Card("Umbrella Monk", 3, 2, 3, ("shield",), "持伞僧"),
    Card("Snow Crane", 3, 2, 4, ("freeze",), "雪鹤"),
    Card("Blacksmith", 4, 4, 5, (), "铁匠"),
    Card("Cloud Leopard", 4, 5, 4, (), "云豹"),
    Card("Stone Lion", 4, 3, 5, ("taunt",), "石狮"),
    Card("Wild Boar", 4, 4, 2, ("charge",), "野猪"),
    Card("Bronze Sentry", 4, 2, 3, ("taunt", "shield"), "铜甲哨兵"),
    Card("Ice Fisher", 4, 3, 5, ("freeze",), "寒江钓叟"),
    Card("Moon Bear", 5, 5, 6, (), "月熊"),
    Card("Old Tortoise", 5, 3, 7, ("taunt",), "老龟"),
    Card("Steppe Lancer", 5, 4, 4, ("charge",), "草原枪骑"),
    Card("Jade Dancer", 5, 4, 4, ("shield",), "玉衣舞者"),
    Card("Sleet Falcon", 5, 3, 4, ("charge", "freeze"), "冰雨隼"),
    Card("Hill Tiger", 6, 7, 6, (), "下山虎"),
    Card("Door God", 6, 4, 5, ("taunt", "shield"), "门神"),
    Card("Winter Serpent", 6, 5, 7, ("freeze",), "玄冬蛇"),
    Card("Iron Chariot", 6, 4, 3, ("charge", "shield"), "铁战车"),
    Card("War Elephant", 7, 7, 8, (), "战象"),
    Card("Glacier Yak", 7, 5, 8, ("taunt", "freeze"), "冰川牦牛"),
    Card("Thunder Roc", 8, 7, 5, ("charge",), "雷鹏"),
    Card("Golden Qilin", 8, 7, 7, ("shield",), "金麒麟"),
    Card("Walking Mountain", 9, 7, 11, ("taunt",), "行山巨人"),
    Card("Vermilion Bird", 9, 6, 6, ("charge", "shield"), "朱雀"),
    Card("River Dragon", 10, 11, 11, (), "江龙"),
)
