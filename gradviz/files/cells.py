"""What one cell of a table holds: a number in any of its usual forms, a gap, or text.

That depends only on the cell's shape, which is the cell with every digit as 9. A column has few shapes.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

GAP = re.compile(r"|\?|#?n/?a|nan|nat|null|none|<na>|\*+|-+|—|\.+", re.IGNORECASE)
WORD = re.compile(r"\W*[^\W\d]")
MONEY = "$€£¥₹₩元"
# Only known ones, so that an address, a rank or 250k is not taken for a measure.
UNITS = re.compile(
    r"[kcmµμn]?m[²³]?|(ft|in)[²³]?|sq ?(ft|m)|mi|[km]?g|lbs?|oz|m?[lL]|m?s|sec|min|h|(hr|hour|day|yr|year)s?"
    r"|°[CF]?|km/h|m/s|mph|mpg|[kM]?Wh?|hp|k?cal|[kMG]?Hz|[kKMGT]B"
    r"|米|平方米|厘米|公里|千克|公斤|克|岁"
)
# Where these are the money, the comma marks thousands.
POINT_CURRENCIES = "$£¥₹₩元"
DRESSED = re.compile(
    rf"(?P<open>\()?(?P<sign>[-+]?)(?P<before>[{MONEY}]?) *(?P<inner>[-+(]?)"
    rf"(?P<body>[9.,' ]*[9.])(?P<power>[eE][-+]?9+)? ?(?P<after>{UNITS.pattern}|[{MONEY}%]?)(?P<close>\))?"
)
PLAIN = re.compile(r"9+\.?|9*\.9+|9+,9+")
# Threes, or as in India, twos before the last three.
GROUPED = re.compile(r"9{1,3}(?P<group>[.,' ])(999(?P=group)|99,)*999((?!(?P=group))(?P<decimal>[.,])9+)?")
LONE_MARK = re.compile(r"9{1,3}[.,]999")
OTHER_MARK = {".": ",", ",": "."}

NINES = str.maketrans("012345678", "9" * 9)
# Full-width forms, typographic signs, and the spaces that group digits.
TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
TO_ASCII |= {
    ord(fancy): ord(plain) for fancy, plain in zip("−–’￥\xa0\u2009\u202f\u3000", "--'¥    ", strict=True)
}


class Form(NamedTuple):
    """A number may prove which is its `decimal` mark. One such as 1,250 has only a mark `in_doubt`."""

    is_number: bool = False
    is_gap: bool = False
    decimal: str = ""
    in_doubt: str = ""
    symbol: str = ""


def simplified(text: str) -> str:
    return text if text.isascii() else text.translate(TO_ASCII)


@lru_cache(maxsize=4096)
def form_of(shape: str) -> Form:
    shape = shape.strip()
    if GAP.fullmatch(shape):
        return Form(is_gap=True)
    parts = DRESSED.fullmatch(shape)
    if not parts or (parts["before"] and parts["after"]):
        return Form()
    # An accountant's (5) is −5.
    signs = (parts["open"] or "") + parts["sign"] + parts["inner"]
    if len(signs) > 1 or (signs == "(") != bool(parts["close"]):
        return Form()
    body, symbol = parts["body"], parts["before"] or parts["after"]
    mark = body.strip("9")
    if LONE_MARK.fullmatch(body) and not parts["power"]:
        if mark == "," and symbol and symbol in POINT_CURRENCIES:
            return Form(True, decimal=".", symbol=symbol)
        return Form(True, in_doubt=mark, symbol=symbol)
    if PLAIN.fullmatch(body):
        return Form(True, decimal=mark, symbol=symbol)
    if grouped := GROUPED.fullmatch(body):
        return Form(True, decimal=grouped["decimal"] or OTHER_MARK.get(grouped["group"], ""), symbol=symbol)
    return Form()


def is_number(cell: str) -> bool:
    return form_of(simplified(cell).translate(NINES)).is_number


def unit_of(cell: str) -> str:
    return form_of(simplified(cell).translate(NINES)).symbol


def is_gap(cell: str) -> bool:
    return form_of(simplified(cell).translate(NINES)).is_gap


def gist(word: str) -> str:
    """A class's name, apart from its case, a full stop and the ways that Unicode can spell it."""
    plain = unicodedata.normalize("NFKC", word).casefold()
    return "".join(filter(str.isprintable, " ".join(plain.split()))).rstrip(".。")
