"""Findings, refusals and names as the replay viewer shows them: for people, in both languages.

A finding's own message is for whoever audits. It is in English, and speaks of events and bytes.
"""

from collections.abc import Sequence
from string import ascii_uppercase

from paipu._words import printable, quoted
from paipu.auditor.corpus.game_headers import header_of
from paipu.auditor.game.findings import Finding
from paipu.auditor.game.refused_moves import RefusedMove
from paipu.core.loading.registry import game_names
from paipu.core.storage.stored_games import StoredGame
from paipu.core.storage.table_notes import anonymous_name

Phrase = tuple[str, str]  # English and Chinese

FINDING_WORDS: dict[str, Phrase] = {
    "damaged": ("Part of the file is damaged", "文件有一部分已损坏"),
    "torn_tail": ("The file is cut short", "文件末尾不完整"),
    "over_limit": ("Part of the file is too large to read", "文件有一部分过大，无法读取"),
    "malformed": ("The log holds something that has no place in a game", "牌谱中有不该出现的内容"),
    "unsupported": (
        "The game’s rules are not installed here, so it could not be checked",
        "这里没有安装该游戏的规则，无法校验",
    ),
    "wrong_digest": (
        "The log does not match the digest that closes it, so it may have been altered",
        "牌谱与结尾的摘要不符，可能被改动过",
    ),
    "wrong_commitment": (
        "The seed is not the one that was promised before the deal",
        "种子不是发牌前承诺的那一个",
    ),
    "wrong_nonce": (
        "A player’s random number is not the one promised, or came at the wrong time",
        "某位玩家的随机数与承诺不符，或公开的时机不对",
    ),
    "wrong_deal": (
        "What was dealt or drawn is not what the game’s seed or setup gives",
        "发出或摸到的牌与本局的种子或预设不符",
    ),
    "out_of_turn": ("A move was made out of turn", "有人没轮到就行动"),
    "not_held": ("A move uses something that its player did not hold", "有人用了自己没有的牌"),
    "illegal_action": ("A move breaks the rules", "有一步不合规则"),
    "unreadable_action": ("A move in the record cannot be read", "记录中有一步无法识别"),
    "wrong_events": (
        "What the log has next is not what the rules give",
        "牌谱接下来的内容与规则得出的不符",
    ),
    "wrong_scores": (
        "The result in the log is not the one that the rules give",
        "牌谱中的结果与规则算出的不符",
    ),
    "after_end": ("The log goes on after the end of the game", "牌局结束后，牌谱中还有内容"),
    "unfinished": ("The log stops before the game is finished", "牌局尚未结束，牌谱就中断了"),
    "unreadable_game": ("The record of this game cannot be read", "这一局的记录无法读取"),
    "unreadable_file": (
        "A file, or the rest of one, cannot be read by this paipu",
        "有文件或文件的其余部分无法读取",
    ),
    "duplicate_game": ("The game is a copy of an earlier one", "与之前的一局完全相同"),
    "seed_reused": (
        "The game’s seed should be new, but an earlier game had it",
        "种子本应重新抽取，却与之前的一局相同",
    ),
    "id_reused": (
        "The game has the id of an earlier one, but another seed",
        "编号与之前的一局相同，种子却不同",
    ),
    "game_missing": (
        "The game before this one in its series is not in the file",
        "连续对局中的上一局不在此文件中",
    ),
    "seal_missing": ("The log has no seal", "牌谱没有封印"),
    "seal_invalid": ("The seal is not valid", "封印无效"),
    "game_changed": ("It is not the game that was sealed", "这一局与封印时不同"),
    "game_removed": ("A sealed game is gone", "已封印的一局不见了"),
    "game_added": ("It was added among the sealed games", "这一局是封印后插入的"),
    "game_reordered": ("It was moved after it was sealed", "这一局在封印后被移动过"),
    "log_cut": ("Sealed games are gone from the end", "末尾已封印的对局不见了"),
    "unsealed": ("It is newer than the seal", "这一局晚于封印"),
    "archive_missing": ("Games were moved to an archive that is not here", "缺少已归档的对局"),
    "receipt_no_game": ("A receipt’s game is not in the log", "回执所指的对局不在牌谱中"),
    "receipt_mismatch": ("The log does not match a receipt", "牌谱与回执不符"),
    "receipt_forged": ("A receipt’s signature is false", "回执的签名是伪造的"),
}


def name_words(name: str, seat: int) -> Phrase:
    """A player with no name gets a letter, which cannot be taken for a score or a move."""
    if name != anonymous_name(seat) or seat >= len(ascii_uppercase):
        return printable(name), printable(name)
    return f"Player {ascii_uppercase[seat]}", f"玩家{ascii_uppercase[seat]}"


def reason_words(move: RefusedMove, names: Sequence[str]) -> Phrase:
    """Why the rules refuse a move."""
    error = move.error
    if move.seat >= len(names):
        return "there is no such player at this table", "牌桌上没有这位玩家"
    if error.code == "unreadable_action":
        return "that is not a move of this game", "这不是本游戏的行动"
    english, chinese = error.reason("en"), error.reason("zh")
    if chinese == english:  # the game gave none
        return english, _REASONS[error.code]
    # The rules speak to the player, and whoever reads a replay is someone else.
    return english, chinese.replace("你", names[move.seat])


_REASONS = {
    "out_of_turn": "还没轮到这位玩家",
    "not_held": "手里没有这些牌",
    "illegal_action": "规则不允许这样做",
    "after_end": "牌局已经结束",
}


def unread_record_words(game: StoredGame) -> Phrase | None:
    """Why a game in a text or someone else's format was not read, with its reader's own reason."""
    damage = game.damage
    if damage is None or damage.code not in ("unreadable_game", "unsupported", "wrong_deal"):
        return None
    english, chinese = FINDING_WORDS["unreadable_game"]
    return f"{english}: {damage.message}", f"{chinese}：{damage.message}"


def unshown_words(findings: Sequence[Finding]) -> Phrase:
    """Why a game has not even a deal to show."""
    # Damage can leave a game looking unfinished or malformed, and is the better explanation.
    faults = [each.code for each in findings if each.code not in ("unfinished", "unsupported")]
    return FINDING_WORDS[faults[-1]] if faults else ("Nothing was dealt", "这一局没有发牌")


def not_installed_words(game: StoredGame) -> Phrase:
    if (header := header_of(game)) is None:
        return FINDING_WORDS["unsupported"]
    name, version = quoted(header.opened.game), header.opened.version
    if header.opened.game not in game_names():
        return (
            f"the game {name} is not installed here; open the log on a machine that has it",
            f"这里没有安装游戏 {name}；请在装有它的地方打开此牌谱",
        )
    return (
        f"version {version} of the rules of {name} is not installed here; "
        "open the log on a machine that has it",
        f"这里没有安装 {name} 的第 {version} 版规则；请在装有它的地方打开此牌谱",
    )
