"""A Tape: a formula as a list of small operations, to which those of its derivatives are added.

An operation that is needed twice is written once, so derivatives stay short however deep the formula is.
A node is the index of an operation.
"""

import ast
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.formulas.functions import FUNCTIONS

X, Y, ZERO, ONE = range(4)
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": np.power,
    **{name: function.evaluate for name, function in FUNCTIONS.items()},
}
# Up to here a whole power is a few products, which numpy takes many times faster than `power`.
LARGEST_EXPANDED = 64


class Tape:
    def __init__(self) -> None:
        self._operations: list[tuple[str, tuple[int, ...]]] = [("x", ()), ("y", ())]
        self._nodes: dict[object, int] = {}
        self._numbers: dict[int, np.float64] = {}
        self._number(0)
        self._number(1)

    def record(self, tree: ast.expr, x: int = X, y: int = Y) -> int:
        """The node of an expression whose variables stand for these nodes."""
        nodes: dict[ast.AST, int] = {}
        # Children come before their parents, with no recursion for a long formula to exhaust.
        for part in reversed(list(ast.walk(tree))):
            match part:
                case ast.Constant(int() | float() as value):
                    nodes[part] = self._number(value)
                case ast.Name("x" | "y" as name):
                    nodes[part] = x if name == "x" else y
                case ast.Name("pi" | "e" as name):
                    nodes[part] = self._number(np.pi if name == "pi" else np.e)
                case ast.UnaryOp(sign, inner):
                    nodes[part] = self._apply("-" if isinstance(sign, ast.USub) else "+", ZERO, nodes[inner])
                case ast.BinOp(left, sign, right):
                    nodes[part] = self._apply(SIGNS[type(sign)], nodes[left], nodes[right])
                case ast.Call(ast.Name(name), [inner]):
                    nodes[part] = self._apply(name, nodes[inner])
        return nodes[tree]

    def derivative(self, node: int, variable: int) -> int:
        slopes: dict[int, int] = {}
        for each in self._needed_for([node]):
            name, inputs = self._operations[each]
            changes = [slopes[given] for given in inputs]
            if all(change == ZERO for change in changes):
                slopes[each] = ONE if each == variable else ZERO
            else:
                slopes[each] = self._chain_rule(name, each, inputs, changes)
        return slopes[node]

    def is_constant(self, node: int) -> bool:
        return node in self._numbers

    @property
    def has_kinks(self) -> bool:
        return any(name in ("abs", "sign") for name, _ in self._operations)

    def program(self, outputs: Sequence[int]) -> Program:
        needed = self._needed_for(outputs)
        steps = [(node, *self._operations[node]) for node in needed if self._operations[node][1]]
        return Program([self._numbers.get(node) for node in range(len(self._operations))], steps, outputs)

    def _chain_rule(self, name: str, node: int, inputs: tuple[int, ...], changes: list[int]) -> int:
        apply, times = self._apply, self._times
        if name in FUNCTIONS:
            slope = self.record(ast.parse(FUNCTIONS[name].slope, mode="eval").body, inputs[0], node)
            return times(slope, changes[0])
        (u, v), (du, dv) = inputs, changes
        if name in "+-":
            return apply(name, du, dv)
        if name == "*":
            return apply("+", times(du, v), times(u, dv))
        if name == "/":
            return apply("/", apply("-", du, times(node, dv)), v)
        by_base = times(times(v, apply("^", u, apply("-", v, ONE))), du)
        return apply("+", by_base, times(times(node, apply("log", u)), dv))

    def _times(self, u: int, v: int) -> int:
        """In a derivative, a factor of 0 wipes out the other, even where that is undefined."""
        return ZERO if ZERO in (u, v) else self._apply("*", u, v)

    def _apply(self, name: str, *inputs: int) -> int:
        if all(map(self.is_constant, inputs)):
            with np.errstate(all="ignore"):
                return self._number(OPERATIONS[name](*(self._numbers[node] for node in inputs)))
        if name in ("+", "*"):
            inputs = tuple(sorted(inputs))
        neutral = ZERO if name in ("+", "-") else ONE
        if len(inputs) == 2 and inputs[1] == neutral:
            return inputs[0]
        if name in ("+", "*") and inputs[0] == neutral:
            return inputs[1]
        power = self._numbers.get(inputs[1], np.nan) if name == "^" else np.nan
        if abs(power) <= LARGEST_EXPANDED and power == int(power):
            return self._whole_power(inputs[0], int(power))
        return self._node((name, inputs), name, inputs)

    def _whole_power(self, base: int, power: int) -> int:
        if power <= 0:
            return self._apply("/", ONE, self._whole_power(base, -power)) if power else ONE
        half = self._whole_power(base, power // 2)
        square = self._apply("*", half, half)
        return self._apply("*", square, base) if power % 2 else square

    def _number(self, value: float) -> int:
        node = self._node(float(value), "number", ())
        self._numbers[node] = np.float64(value)
        return node

    def _node(self, key: object, name: str, inputs: tuple[int, ...]) -> int:
        if key not in self._nodes:
            self._nodes[key] = len(self._operations)
            self._operations.append((name, inputs))
        return self._nodes[key]

    def _needed_for(self, outputs: Sequence[int]) -> list[int]:
        needed = set(outputs)
        for node in range(max(outputs), -1, -1):
            if node in needed:
                needed.update(self._operations[node][1])
        return sorted(needed)


class Program:
    """The operations that some nodes need, ready to run on many θ at once."""

    def __init__(
        self, numbers: list[Any], steps: list[tuple[int, str, tuple[int, ...]]], outputs: Sequence[int]
    ) -> None:
        # A result takes the slot of one that is no longer needed, so that few arrays are alive at a time.
        last_use = {given: node for node, _, inputs in steps for given in inputs}
        slots, free = list(range(len(numbers))), []
        self._steps = []
        for node, name, inputs in steps:
            spent = {given for given in inputs if last_use[given] == node and given not in outputs}
            free += [slots[given] for given in spent]
            slots[node] = free.pop() if free else node
            second = slots[inputs[1]] if len(inputs) > 1 else None
            self._steps.append((slots[node], OPERATIONS[name], slots[inputs[0]], second))
        self._numbers, self._outputs = numbers, [slots[node] for node in outputs]

    @np.errstate(all="ignore")
    def __call__(self, theta: Floats) -> Floats:
        """The nodes' values along the last axis, for θ along the last axis."""
        values = self._numbers.copy()
        columns = theta.T
        values[X], values[Y] = columns[0], columns[-1]
        for slot, operation, first, second in self._steps:
            values[slot] = (
                operation(values[first]) if second is None else operation(values[first], values[second])
            )
        results = np.empty((len(self._outputs), *columns.shape[1:]))
        for index, slot in enumerate(self._outputs):
            results[index] = values[slot]
        return results.T
