"""Reading a formula as people type it. It becomes a tree, which is never executed.

Each token is checked against the one before it and spelt as Python spells it, so every mistake is found
here, with its place, and `ast` has only to settle which operator binds first.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from gradviz.core import limits
from gradviz.core.problems import BadInput, Problem, Typo
from gradviz.formulas.functions import FUNCTIONS

LETTERS = {"x": "x", "y": "y"}
THETAS = {
    theta + joint + digit: name
    for theta in ("θ", "theta")
    for joint in ("", "_")
    for digits, name in (("0₀", "x"), ("1₁", "y"))
    for digit in digits
} | {"θ": "x", "theta": "x"}
CONSTANTS = {"pi": "pi", "π": "pi", "e": "e"}
CALLS = {name: name for name in FUNCTIONS} | {"ln": "log", "√": "sqrt"}
CALLS |= {f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan")}
NAMES = LETTERS | THETAS | CONSTANTS | CALLS
OPERATORS = {"^": "**", "**": "**"} | {
    sign: python
    for signs, python in (("+", "+"), ("-−–", "-"), ("*×·⋅∗", "*"), ("/÷", "/"))
    for sign in signs
}
BRACKETS = {"(": ")", "[": "]", "{": "}", "|": "|"}
RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
LOWERED = str.maketrans(RAISED, "-0123456789")

NAME = "|".join(sorted(NAMES, key=len, reverse=True))
TOKEN = re.compile(
    rf"(?P<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)|(?P<name>{NAME})|(?P<raised>⁻?[{RAISED[1:]}]{{1,9}})|\*\*|\S"
)
WORD = re.compile(r"[a-z_]+")
# What a definition starts with: “J =”, “z =”, “f(x, y) =”.
HEADING = re.compile(r"\s*[a-z]\s*(\([^()=]*\))?\s*:?=")
# A Chinese keyboard types the wide forms. Each letter maps to one, so that places stay true.
PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("Θ"): ord("θ"), ord("Π"): ord("π")}
LOWER = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}


@dataclass(frozen=True)
class Reading:
    """In the `tree` the variables are x and y. `names` are as the user has them: one for a curve, or two."""

    tree: ast.expr
    names: tuple[str, ...]


def read(formula: str) -> Reading:
    if len(formula) > limits.FORMULA_CHARACTERS:
        raise BadInput(Problem.FORMULA_TOO_LONG)
    reader = _Reader(formula)
    python = "".join(reader.spell())
    if not reader.variables:
        raise BadInput(Problem.FORMULA_CONSTANT)
    letters, plane = reader.variables[0] in LETTERS, any(NAMES[name] == "y" for name in reader.variables)
    names = ("x", "y") if letters else ("θ₀", "θ₁") if plane else ("θ",)
    return Reading(ast.parse(python, mode="eval").body, names[: 1 + plane])


class _Reader:
    def __init__(self, formula: str) -> None:
        self._formula, self._plain = formula, formula.translate(PLAIN).translate(LOWER)
        self.variables: list[str] = []
        self._open: list[re.Match[str]] = []
        self._last: re.Match[str] | None = None
        self._has_value = False

    def spell(self) -> Iterator[str]:
        heading = HEADING.match(self._plain)
        start = heading.end() if heading else 0
        self._check_words(start)
        for token in TOKEN.finditer(self._plain, start):
            if self._last and self._last[0] in CALLS and token[0] not in BRACKETS:
                raise self._typo(Problem.FORMULA_NEEDS_BRACKETS, self._last)
            yield self._spell(token)
            self._last = token
        if not self._last:
            raise BadInput(Problem.FORMULA_EMPTY)
        if not self._has_value:
            bare = self._last[0] in CALLS
            raise self._typo(
                Problem.FORMULA_NEEDS_BRACKETS if bare else Problem.FORMULA_ENDS_EARLY, self._last
            )
        if self._open:
            raise self._typo(Problem.FORMULA_UNCLOSED, self._open[-1])

    def _check_words(self, start: int) -> None:
        """`xy` is x times y, but `expo` and `sine` are unknown names, and not functions of o and e."""
        last = ""
        for token in TOKEN.finditer(self._plain, start):
            follows_call = last in CALLS and WORD.match(self._plain, token.start() - 1)
            if (not token.lastgroup and WORD.match(token[0])) or (token[0] == "e" and follows_call):
                word = next(word for word in WORD.finditer(self._plain) if word.end() > token.start())
                raise self._typo(Problem.FORMULA_UNKNOWN_NAME, word, functions=list(FUNCTIONS))
            last = token[0]

    def _spell(self, token: re.Match[str]) -> str:
        text, had_value = token[0], self._has_value
        times = "*" if had_value else ""
        closes = bool(self._open) and BRACKETS[self._open[-1][0]] == text and (had_value or text != "|")
        if token["number"]:
            # Is x2 a square, a product or a second variable? And 1 000 is not one times nothing.
            if had_value and self._last and self._last[0] not in BRACKETS.values():
                raise self._typo(Problem.FORMULA_STRAY_NUMBER, token)
            self._has_value = True
            if float(text) > limits.LARGEST_NUMBER:
                raise self._typo(Problem.NUMBER_TOO_LARGE, token)
            return times + repr(float(text))
        if token["name"]:
            self._note_variable(token)
            self._has_value = text not in CALLS
            return times + NAMES[text]
        if text in BRACKETS and not closes:
            self._open.append(token)
            if len(self._open) > limits.FORMULA_BRACKETS:
                raise self._typo(Problem.FORMULA_TOO_DEEP, token)
            self._has_value = False
            return times + ("(abs(" if text == "|" else "((")
        if not (token["raised"] or closes or text in OPERATORS):
            stray = Problem.FORMULA_UNOPENED if text in BRACKETS.values() else Problem.FORMULA_UNKNOWN_SIGN
            raise self._typo(Problem.FORMULA_COMMA if text == "," else stray, token)
        if not had_value and OPERATORS.get(text) not in ("+", "-"):
            raise self._typo(Problem.FORMULA_NEEDS_VALUE, token)
        self._has_value = text not in OPERATORS
        if closes:
            self._open.pop()
            return "))"
        return OPERATORS.get(text) or f"**({float(text.translate(LOWERED))})"

    def _note_variable(self, token: re.Match[str]) -> None:
        if token[0] in LETTERS or token[0] in THETAS:
            self.variables.append(token[0])
            if (token[0] in LETTERS) != (self.variables[0] in LETTERS):
                raise self._typo(Problem.FORMULA_MIXED_NAMES, token)

    def _typo(self, problem: Problem, token: re.Match[str], **facts: object) -> Typo:
        return Typo(problem, self._formula, token.start(), token.end(), **facts)
