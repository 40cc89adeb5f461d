"""The reasons that paipu itself gives for an abort. A log has the English."""

LEFT = "a player left"
NEVER_FILLED = "the seats were never filled"
NO_NONCE = "a nonce was not revealed in time"
CALLED_OFF = "the deal was called off"
NO_MOVE = "no move was made for too long"
NOBODY_ANSWERS = "everyone has stopped answering"
SERVER_FAILED = "the server could not go on"

CHINESE = {
    LEFT: "有人退出",
    NEVER_FILLED: "一直没有坐满",
    NO_NONCE: "没有及时提交洗牌用的随机数",
    CALLED_OFF: "发牌前取消了这一局",
    NO_MOVE: "太久没有行动",
    NOBODY_ANSWERS: "所有人都没有响应",
    SERVER_FAILED: "服务器无法继续",
}
