import io

import pytest

from paipu import PaipuError
from paipu.system import text_files
from paipu.system.text_files import decode_lines, decode_text

TEXT = "# 牌组：小明的第一副\n\n2 火球术\n1 River Croc\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
@pytest.mark.parametrize("preamble", ["", "x" * 65_535 + "\n", "x" * 65_532 + "\n"], ids=len)
def test_a_file_reads_the_same_however_it_was_saved(preamble, encoding, line_end):
    saved = (preamble + TEXT).replace("\n", line_end).encode(encoding)
    assert decode_text(saved, "deck.txt") == preamble + TEXT


def test_only_line_ends_end_a_line():
    assert list(decode_lines(io.BytesIO("a\u2028b\x0c\nc".encode()).read, "f")) == [
        "a\u2028b\x0c",
        "c",
    ]


def test_an_empty_file_has_no_lines():
    assert decode_text(b"", "f") == decode_text(b"\xef\xbb\xbf", "f") == ""


@pytest.mark.parametrize(
    "data",
    [
        b"one\ntwo\n\xff\xff\n",
        "甲乙丙\n丁\n".encode() + b"\xe7\x94a\n",
        "one\ntwo\n".encode("utf-16") + b"x",
        b"one\ntwo\n\0\0\n",
    ],
)
def test_bytes_that_are_not_text_are_refused_at_their_line(data):
    with pytest.raises(PaipuError, match=r"deck\.txt, line 3: this is not text"):
        decode_text(data, "deck.txt")


@pytest.mark.parametrize(
    ("page", "names"),
    [
        *[("cp1252", name) for name in ("Dragón", "Zwölf", "Café", "Fée", "Coração", "L’ogre")],
        ("cp1251", "Воин Дракон Лучник"),
        ("cp932", "ドラゴン"),
        ("cp932", "戦士"),
        ("cp950", "名稱 攻擊 戰士"),
        ("cp949", "전사 마법사 드래곤 성벽 궁수 늑대 도적 고블린 해골 거인 요정"),
        *[
            ("gbk", name)
            for name in ("麻将", "戰士 法師", "饕餮 麒麟 貔貅", "王喆 李玥", "A鑫", "骂桧")
        ],
    ],
)
def test_a_sheet_reads_in_the_code_page_that_excel_saved_it_in(page, names):
    text = "name;attack\n" + "".join(f"{name};3\n" for name in names.split())
    assert decode_text(text.encode(page), "f") == text


def test_latin_letters_in_an_unknown_code_page_are_not_taken_for_chinese():
    with pytest.raises(PaipuError, match="line 2: this is not text"):
        decode_text("name\nŁucznik\n".encode("cp1250"), "f")


def test_an_endless_line_is_refused(monkeypatch):
    monkeypatch.setattr(text_files, "LINE_CHARS", 200_000)
    with pytest.raises(PaipuError, match="f, line 1: longer than 200,000"):
        list(decode_lines(lambda size: b"x" * size, "f"))


@pytest.mark.parametrize("word", ["石狮", "山猫", "谢谢毛"])
def test_a_lone_word_in_gbk_is_not_taken_for_the_utf8_that_it_happens_to_be(word):
    assert word.encode("gbk").decode() != word
    assert decode_text(f"{word},3,5".encode("gbk"), "f") == f"{word},3,5\n"


@pytest.mark.parametrize("word", ["créé", "Été", "żółć", "лес", "λύκος", "שלום", "ذئب", "«é» 3×"])
def test_a_lone_word_in_another_alphabet_stays_utf8(word):
    assert decode_text(f"{word},3,5".encode(), "f") == f"{word},3,5\n"
