"""Formulas, conditions and trees in Lean's notation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping

from pyeml.formulas import printing as p
from pyeml.formulas.formula import Condition, Formula
from pyeml.formulas.functions import FUNCTIONS
from pyeml.graphs import flatten
from pyeml.rules.patterns import is_complex, with_casts
from pyeml.trees.tree import ONE, Tree

Namer = Callable[[Formula], str | Formula | None]
"""Gives a step its name, or another formula to write in its place, or None."""

_RELATIONS = {"<": "<", "<=": "≤", "!=": "≠", "=": "="}
_COMPLEX_NAMES = {"rpow": "cpow", "pow_or_one": "powOrOne"}
_INLINE_DEPTH = 24


def real_text(formula: Formula, namer: Namer, binding: int = p.SUM) -> str:
    """Write a real formula, for a file that opens `Eml` and `Eml.Real`."""
    return p.render(formula, lambda step: _layout(step, namer), binding)


def _layout(step: Formula, namer: Namer) -> p.Layout:
    name = namer(step)
    if name is not None:
        return (p.ATOM, (name,)) if isinstance(name, str) else _layout(name, namer)
    if layout := p.arithmetic_layout(step):
        return layout
    op, args = step.op, step.args
    if not args:
        return p.ATOM, ({"pi": "π", "i": "Complex.I"}.get(op) or step.data or op,)
    if op == "ipow":
        exponent = step.data if step.data >= 0 else f"({step.data} : Int)"
        return p.POWER, ((args[0], p.APPLICATION), f" ^ {exponent}")
    if op == "zpow":
        return p.POWER, ((args[0], p.APPLICATION), " ^ n")
    return p.APPLICATION, (op, *[part for arg in args for part in (" ", (arg, p.ATOM))])


def condition_text(condition: Condition, namer: Namer) -> str:
    """Write a real condition."""
    left, right = (real_text(side, namer) for side in (condition.left, condition.right))
    compared = condition.relation != "^"
    if not (_is_typed(condition.left) or (compared and _is_typed(condition.right))):
        left = f"({left} : ℝ)"
    if condition.relation == "^":
        return f"0 < {left} ∨ {left} = 0 ∧ (0 : ℝ) < {right}"
    return f"{left} {_RELATIONS[condition.relation]} {right}"


def _is_typed(formula: Formula) -> bool:
    """Tell whether Lean can see that a formula is real. Bare numerals would be read as Nat."""
    bare = ("num", "decimal", "add", "sub", "mul", "div", "neg", "ipow", "min", "max")
    return any(step.op not in bare for step in formula.steps())


def _pattern_namer(step: Formula) -> str | Formula | None:
    if step.op in FUNCTIONS and step.op not in ("min", "max"):  # Rules hide the short names.
        return Formula(f"Real.{step.op}", step.args)
    return "(n : ℝ)" if step.op == "var" and step.data == "n" else None


def real_pattern(formula: Formula) -> str:
    """Write a rule's real pattern."""
    return real_text(formula, _pattern_namer)


def complex_text(formula: Formula, real_namer: Namer, binding: int = p.ATOM) -> str:
    """Write a formula with complex steps. A step with the op "cast" holds a real formula."""

    def namer(step: Formula) -> str | Formula | None:
        if step.op == "cast":
            (real,) = step.args
            text = real_text(real, real_namer)
            return f"({text} : ℂ)" if real.op == "var" or text.isdigit() else f"(({text} : ℝ) : ℂ)"
        if step.op == "var":
            return real_namer(step)
        if step.op in FUNCTIONS or step.op == "pow_or_one":
            return Formula(f"Complex.{_COMPLEX_NAMES.get(step.op, step.op)}", step.args)
        return "Facts.gamma" if step.op == "gamma" else None

    return real_text(formula, namer, binding)


def complex_condition(condition: Condition, real_namer: Namer) -> str:
    """Write a condition on formulas with complex steps."""
    left, relation, right = condition
    if relation == "strip":
        return f"InStrip {complex_text(left, real_namer)}"
    base = complex_text(left, real_namer, p.SUM)
    if relation == "^":
        exponent = complex_text(right, real_namer)
        return f"{base} ≠ 0 ∨ {exponent}.im = 0 ∧ 0 ≤ {exponent}.re"
    other = complex_text(right, real_namer, p.SUM)
    return f"{base} ≠ {'0' if other == '(0 : ℂ)' else other}"


def complex_pattern(formula: Formula) -> str:
    """Write any pattern as a complex number."""
    return complex_text(with_casts(formula), _pattern_namer)


def pattern_condition(condition: Condition) -> str:
    """Write one of a rule's conditions."""
    left, relation, right = condition
    if relation == "strip" or is_complex(left):
        return complex_condition(
            Condition(with_casts(left), relation, with_casts(right)), _pattern_namer
        )
    return condition_text(condition, _pattern_namer)


def tree_lines(tree: Tree, leaves: Mapping[str, str]) -> list[str]:
    """Write a tree as a Lean term, with a `let` for each shared or deep sub-tree."""
    nodes = tree.nodes()
    uses = Counter(child for node in nodes for child in node.children)
    names = {node: "one" if node is ONE else leaves[node.name] for node in nodes if node.name}
    depths = dict.fromkeys(names, 0)

    def parts(node: Tree) -> tuple[Tree | str, ...]:
        if node in names:
            return (names[node],)
        return "(eml ", node.children[0], " ", node.children[1], ")"

    def spelled(node: Tree) -> str:
        text = flatten(node, parts)
        return text[1:-1] if text[0] == "(" else text

    lines: list[str] = []
    for node in nodes[:-1]:
        if node.children:
            depths[node] = 1 + max(depths[child] for child in node.children)
            if (uses[node] > 1 and node.size > 5) or depths[node] >= _INLINE_DEPTH:
                lines.append(f"let t{len(lines) + 1} := {spelled(node)}")
                names[node], depths[node] = f"t{len(lines)}", 0
    return [*lines, spelled(tree)]
