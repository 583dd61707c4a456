"""Reading formulas and conditions, by operator precedence on explicit stacks."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from pyeml import limits
from pyeml.errors import InputError, locate, shorten
from pyeml.formulas.formula import Condition, Formula, literal_value, number
from pyeml.formulas.functions import CONSTANTS, FUNCTIONS, SPELLINGS, UNSUPPORTED
from pyeml.formulas.tokens import tokenize

_BINARY = {"+": ("add", 1), "-": ("sub", 1), "*": ("mul", 2), "/": ("div", 2), "^": ("pow", 4)}
_PREFIX = {"-": "neg", "+": "plus", "√": "sqrt"}
_PREFIX_BINDING = 3
_CLOSER = {"(": ")", "[": "]", "|": "|"}
_RELATIONS = {"<": "<", "<=": "<=", "!=": "!=", "=": "=", ">": "<", ">=": "<="}
_INFINITIES = frozenset({"inf", "Infinity", "oo", "nan", "NaN"})


class _Pending(NamedTuple):
    """An operator that waits for its right side or, with binding 0, an open bracket."""

    op: str
    binding: int
    offset: int
    closer: str = ""
    height: int = 0
    """The operands that were on the stack when the bracket opened."""


def parse_formula(
    text: str, variables: Collection[str] = (), *, binary: Collection[str] = ()
) -> Formula:
    """Read a formula.

    The names in `variables` are variables even if they name a constant. Those in `binary` are
    further functions of two arguments.
    """
    parser = _Parser(text, variables, binary)
    if len(parser.tokens) == 1:
        raise InputError("the formula is empty")
    formula = parser.formula()
    kind, word, offset = parser.tokens[parser.position]
    if kind == ",":
        raise parser.fault("unexpected comma (a decimal point is written '.')", offset)
    if kind != "end":
        raise parser.fault(f"unexpected '{word}': give one formula, not a relation", offset)
    return formula


def parse_conditions(text: str, variables: Collection[str] = ()) -> list[Condition]:
    """Read comparisons such as `x > 0` or `0 < x < 1`, separated by commas or `and`."""
    parser = _Parser(text, variables)
    parser.tokens = [(",", *t[1:]) if t[1] == "and" else t for t in parser.tokens]
    conditions = []
    kind = ","
    while kind == ",":
        left = parser.formula()
        kind, _, offset = parser.advance()
        if kind not in _RELATIONS:
            raise parser.fault("expected a comparison: <, <=, >, >= or !=", offset)
        while kind in _RELATIONS:
            right = parser.formula()
            sides = (right, left) if kind[0] == ">" else (left, right)
            conditions.append(Condition(sides[0], _RELATIONS[kind], sides[1]))
            left, kind = right, parser.advance()[0]
    return conditions


def raise_to(base: Formula, exponent: Formula, offset: int = -1) -> Formula:
    """Return base^exponent: an integer power exactly when the exponent is an integer literal."""
    negative = exponent.op == "neg"
    value = literal_value(exponent.args[0] if negative else exponent)
    if not isinstance(value, int):
        return Formula("rpow", (base, exponent), None, offset)
    return Formula("ipow", (base,), -value if negative else value, offset)


class _Parser:
    def __init__(self, text: str, variables: Collection[str], binary: Collection[str] = ()) -> None:
        self.binary = binary
        self.text = text
        self.variables = variables
        self.tokens = tokenize(text)
        self.position = 0
        self.operands: list[Formula] = []
        self.pending: list[_Pending] = []

    def fault(self, message: str, offset: int) -> InputError:
        return InputError(locate(message, self.text, offset))

    def advance(self) -> tuple[str, str, int]:
        self.position += 1
        return self.tokens[self.position - 1]

    def formula(self) -> Formula:
        """Read up to the end, or to a comma or a comparison outside all brackets."""
        self.operand()
        while self.operator():
            self.operand()
        return self.operands.pop()

    def operand(self) -> None:
        """Read prefixes and opening brackets, then one number or name."""
        while True:
            kind, word, offset = self.advance()
            if kind == "number":
                return self.operands.append(self.literal(word, offset))
            if kind == "name":
                if not self.opens_call(word, offset):
                    return self.operands.append(self.name(word, offset))
                self.push(word, 0, offset, _CLOSER[self.advance()[0]])
            elif kind in _PREFIX:
                self.push(_PREFIX[kind], _PREFIX_BINDING, offset)
            elif kind in _CLOSER:
                self.push("abs" if kind == "|" else "", 0, offset, _CLOSER[kind])
            else:
                found = "the end" if kind == "end" else f"'{word}'"
                raise self.fault(f"expected a number, a name or '(', found {found}", offset)

    def operator(self) -> bool:
        """Read closing brackets and superscripts, then an operator; False if none follows."""
        while True:
            kind, word, offset = self.advance()
            if kind in _BINARY:
                op, binding = _BINARY[kind]
                if op != "pow":
                    self.reduce(binding)
                self.push(op, binding, offset)
                return True
            if kind == "superscript":
                exponent = self.literal(word.lstrip("+-"), offset).data
                exponent = -exponent if word[0] == "-" else exponent
                self.operands[-1] = Formula("ipow", (self.operands[-1],), exponent, offset)
            elif kind in (")", "]") or (kind == "|" and self.open_bracket() == "|"):
                self.close(kind, offset)
            elif kind in ("name", "number", "(", "√", "|"):
                self.position -= 1
                self.juxtapose(kind, word, offset)
                return True
            elif kind == "[":
                raise self.fault("'[' follows something that is not a function", offset)
            else:
                self.reduce(1)
                if not self.pending:
                    self.position -= 1
                    return False
                if kind == "," and self.pending[-1].op:
                    return True
                raise self.fault(f"expected '{self.pending[-1].closer}'", offset)

    def push(self, op: str, binding: int, offset: int, closer: str = "") -> None:
        if len(self.pending) >= limits.NESTING:
            raise self.fault(f"the formula nests more than {limits.NESTING:,} deep", offset)
        self.pending.append(_Pending(op, binding, offset, closer, len(self.operands)))

    def reduce(self, binding: int) -> None:
        """Apply the waiting operators that bind at least this tightly."""
        operands, pending = self.operands, self.pending
        while pending and pending[-1].binding >= binding:
            op, strength, offset, _, _ = pending.pop()
            if strength != _PREFIX_BINDING:
                right = operands.pop()
                if op == "pow":
                    operands[-1] = raise_to(operands[-1], right, offset)
                else:
                    operands[-1] = Formula(op, (operands[-1], right), None, offset)
            elif op != "plus":
                operands[-1] = Formula(op, (operands[-1],), None, offset)

    def open_bracket(self) -> str:
        return next((p.closer for p in reversed(self.pending) if p.closer), "")

    def close(self, closer: str, offset: int) -> None:
        self.reduce(1)
        if not self.pending:
            raise self.fault(f"'{closer}' closes nothing", offset)
        bracket = self.pending.pop()
        if bracket.closer != closer:
            raise self.fault(f"expected '{bracket.closer}'", offset)
        if bracket.op:
            args = self.operands[bracket.height :]
            self.operands[bracket.height :] = [self.call(bracket, args)]

    def juxtapose(self, kind: str, word: str, offset: int) -> None:
        """Read `2x` or `a (b + c)` as a product, wherever that has only one reading."""
        last_kind, last_word, last_offset = self.tokens[self.position - 1]
        if kind == "number":
            raise self.fault("an operator is missing before this number", offset)
        if last_kind == "number" and word in ("j", "J") and last_offset + len(last_word) == offset:
            raise self.fault(f"{last_word}{word} is ambiguous: write *i or *{word}", offset)
        for waiting in reversed(self.pending):
            if waiting.op in ("div", "pow", "sqrt") and not waiting.closer:
                example = {"div": "1/2x", "pow": "e^2x", "sqrt": "√2x"}[waiting.op]
                raise self.fault(f"ambiguous, as in {example}: add brackets or '*'", offset)
            if waiting.binding < _PREFIX_BINDING:
                break
        self.reduce(2)
        self.push("mul", 2, offset)

    def literal(self, word: str, offset: int) -> Formula:
        mantissa, _, exponent = word.lower().partition("e")
        if len(exponent) > 9 or len(mantissa) + abs(int(exponent or 0)) > limits.NUMBER_DIGITS:
            raise self.fault(f"this number has more than {limits.NUMBER_DIGITS:,} digits", offset)
        if word.isdigit():
            return Formula("num", (), int(word), offset)
        whole, point, fraction = mantissa.partition(".")
        text = (whole.lstrip("0") or "0") + (f".{fraction or 0}" if point else "")
        return Formula("decimal", (), text + (f"e{int(exponent)}" if exponent else ""), offset)

    def name(self, word: str, offset: int) -> Formula:
        if word not in self.variables:
            if word in CONSTANTS:
                if CONSTANTS[word] == "e":
                    return Formula("exp", (number(1),), None, offset)
                return Formula(CONSTANTS[word], (), None, offset)
            if word in SPELLINGS and word not in ("power", "ramp"):
                message = f"write {word}(…) with its brackets, or declare a variable: --var {word}"
                raise self.fault(message, offset)
            if word in _INFINITIES:
                raise self.fault(f"{word} is not a number (for a variable: --var {word})", offset)
            if "π" in word[1:] and "_" not in word:
                raise self.fault(f"{word} is ambiguous: add '*', or --var {word}", offset)
        return Formula("var", (), word, offset)

    def opens_call(self, word: str, offset: int) -> bool:
        kind, _, bracket = self.tokens[self.position]
        if kind not in ("(", "["):
            return False
        if word.lower() in SPELLINGS or word in self.binary:
            return True
        spaced = bracket > offset + len(word) and len(word) == 1
        if kind == "(" and (word in CONSTANTS or word in self.variables or spaced):
            return False
        raise self.fault(unknown_function(word), offset)

    def call(self, bracket: _Pending, args: list[Formula]) -> Formula:
        word, offset = bracket.op, bracket.offset
        if word in self.binary:
            return Formula(word, tuple(args), None, offset)
        op = SPELLINGS[word.lower()]
        if op == "log" and len(args) == 2:
            if word != word.lower() and bracket.closer == ")":
                raise self.fault(f"{word}(a, b) is ambiguous: log(x, base) or Log[base, x]", offset)
            wolfram = word == "Log"
            return Formula("logb", tuple(args if wolfram else args[::-1]), None, offset)
        if op in ("min", "max"):
            while len(args) > 2:  # Pair them off: the tree repeats each argument at each level.
                args = [*args[2:], Formula(op, (args[0], args[1]), None, offset)]
        arity = 2 if op == "pow" else FUNCTIONS[op].arity if op in FUNCTIONS else 1
        if len(args) != arity:
            wanted = "one argument" if arity == 1 else "two arguments"
            raise self.fault(f"{word} takes {wanted}, not {len(args)}", offset)
        if op == "pow":
            return raise_to(args[0], args[1], offset)
        if op in ("log2", "log10"):
            return Formula("logb", (number(int(op[3:])), args[0]), None, offset)
        return Formula(op, tuple(args), None, offset)


def unknown_function(word: str) -> str:
    """Say that a function is not known, and what may have been meant."""
    from difflib import get_close_matches

    if word.lower() in UNSUPPORTED:
        return f"the function {word} is not supported"
    nearest = get_close_matches(word.lower()[:40], SPELLINGS, n=1, cutoff=0.0)[0]
    product = f"; for a product write {word}*(…)" if len(word) < 12 else ""
    return f"unknown function {shorten(word)} (the nearest known name is {nearest}{product})"
