"""Proofs of signs, and of the conditions that rules and identities need.

Signs and equalities rest on each other: cancelling needs a sign, and a hypothesis speaks of the
formula as written. Each proof takes the oldest fact that will do, so there is no cycle.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from pyeml.certificates.equalities import Equalities
from pyeml.certificates.reflection import BY_KERNEL, array_syntax, enclosure_syntax, number_syntax
from pyeml.certificates.scope import Scope
from pyeml.certificates.terms import Later, Proof, chain
from pyeml.compiler import collect
from pyeml.compiler.nodes import Node, Reason, function_sign, within
from pyeml.compiler.normaliser import Normaliser
from pyeml.formulas.formula import ZERO, Condition, Formula, Rational, apply, number
from pyeml.rules import signs as s
from pyeml.rules.patterns import condition

_READINGS = {
    s.POSITIVE: ("of_pos", "pos"),
    s.NONNEGATIVE: ("of_nonneg", "nonneg"),
    s.NEGATIVE: ("of_neg", "neg'"),
    s.NONPOSITIVE: ("of_nonpos", "nonpos"),
    s.NONZERO: ("of_ne", "ne"),
    s.NULL: ("of_zero", "eq_zero"),
}
"""For each mask, the lemmas that lead from a comparison with 0 to `Has`, and back."""
_DIFFERENCES = {"<": "sub_pos", "<=": "sub_nonneg", "!=": "sub_ne", "=": "sub_eq"}


def mask_text(mask: int) -> str:
    """Write a set of signs as a `Signs`."""
    return f"⟨{', '.join(str(bool(mask & bit)).lower() for bit in (1, 2, 4))}⟩"


class Facts:
    """Proves what a normaliser knows of its nodes."""

    def __init__(self, normaliser: Normaliser, scope: Scope) -> None:
        self.normaliser = normaliser
        self.scope = scope
        self.equality = Equalities(normaliser, scope, self)
        self._facts: dict[tuple[Node, int], Proof] = {}
        self._constants: dict[Rational, Proof] = {}
        self._prefixes: dict[Node, list[Proof]] = {}

    def conditions(
        self, texts: tuple[str, ...], values: dict[str, Formula], checked: Sequence[Condition] = ()
    ) -> list[Proof]:
        """Prove the conditions of a rule or an identity at these values, or as already checked."""
        proofs = []
        for k, text in enumerate(texts):
            if text == "k = n":
                n = values["n"].data
                proofs.append(Proof("Algebra.whole", number_syntax(n), f"({n})", BY_KERNEL))
            else:
                needed = checked[k] if checked else condition(text).substitute(values)
                proofs.append(self.condition(needed))
        return proofs

    def condition(self, needed: Condition) -> Proof:
        """Prove a condition that was found to hold."""
        if needed.relation == "^":
            return self._power_defined(needed)
        subject, mask = self.normaliser.signed(needed)
        self.normaliser.holds(
            needed
        )  # A rule's condition on constants may not have been asked yet.
        sign = self.sign(self.normaliser(subject), mask)
        if equality := self.equality(subject):
            sign = Proof("Has.congr", sign, Proof("Eq.symm", equality))
        proof = Proof(f"Has.{_READINGS[mask][1]}", sign, "rfl")
        if subject is needed.left or subject is needed.right:
            return proof
        sides = self.scope(needed.left), self.scope(needed.right)
        return Proof("Iff.mp", Proof(f"Compare.{_DIFFERENCES[needed.relation]}", *sides), proof)

    def _power_defined(self, needed: Condition) -> Proof:
        base, exponent = self.normaliser(needed.left), self.normaliser(needed.right)
        if (base, exponent) in self.normaliser.powers:
            stated, name = self.normaliser.powers[base, exponent]
            equal = self.equality.explicit
            there = equal(stated.left), equal(stated.right)
            back = [Proof("Eq.symm", equal(side)) for side in (needed.left, needed.right)]
            normal = Proof("Compare.power_congr", name, *there)
            return Proof("Compare.power_congr", normal, *back)
        if exponent.signs == s.POSITIVE:
            bounds = Condition(ZERO, "<=", needed.left), Condition(ZERO, "<", needed.right)
            return Proof("Compare.power_of_nonneg", *map(self.condition, bounds))
        positive = self.condition(Condition(ZERO, "<", needed.left))
        return Proof("Compare.power_of_pos", self.scope(needed.right), positive)

    def sign(self, node: Node, mask: int) -> Proof:
        """Prove `Has` for the oldest fact that puts a node's sign within a mask."""
        if node.op == "num" and mask:
            return self._constant(node.data)
        index = next(k for k, (known, _) in enumerate(node.facts) if within(known, mask))
        if (node, index) not in self._facts:
            self._facts[node, index] = Later(self._fact, node, *node.facts[index])
        return self._facts[node, index]

    def nonzero(self, node: Node) -> Proof:
        """Prove that a node is not 0."""
        return Proof("Has.ne", self.sign(node, s.NONZERO), "rfl")

    def _constant(self, value: Rational) -> Proof:
        if value not in self._constants:
            syntax, mask = number_syntax(value), mask_text(s.sign_of(value))
            typed = f": Has _ {self.scope(number(value))}"
            self._constants[value] = Proof("Has.const", syntax, mask, BY_KERNEL, typed)
        return self._constants[value]

    def _fact(self, node: Node, mask: int, reason: Reason) -> Proof:
        if mask == s.ANY:
            return Proof("Has.any", self.scope(node))
        proof = self._reason(node, reason)
        return Proof("Has.mono", mask_text(mask), proof, "rfl", f": Has _ {self.scope(node)}")

    def _reason(self, node: Node, reason: Reason) -> Proof:
        match reason:
            case ("meet", older, inner):
                newer = self._reason(node, inner)
                return newer if older == s.ANY else Proof("Has.meet", self.sign(node, older), newer)
            case ("inferred", masks):
                return self._inferred(node, masks)
            case ("condition", known, subject, source):
                return _moved(self._stated(known, subject, source), self.equality(subject))
            case ("rewritten", original, mask, rewrite):
                return _moved(self.sign(original, mask), self.equality.rewriting(original, rewrite))
            case ("enclosure", mask, bits):
                syntax, atoms = enclosure_syntax(node)
                array = array_syntax([self.scope(atom) for atom in atoms])
                precisions = f"[{bits}, {3 * bits}]"
                return Proof("Enclosure.has", array, syntax, precisions, mask_text(mask), BY_KERNEL)
            case ("identity", left, mask, step):
                back = self.equality(left)
                there = chain(back and Proof("Eq.symm", back), self.equality(step))
                return _moved(self.sign(self.normaliser(left), mask), there)
            case ("operands", run, masks):
                return self._of_operands(node, run, masks)
            case ("term", parent, mask):
                constant, (coefficient,) = parent.data
                shift, scale = -constant, 1 / Fraction(coefficient)
                solved = apply("mul", apply("add", parent, number(shift)), number(scale))
                shifted = Proof("Has.add", self.sign(parent, mask), self._constant(shift))
                scaled = Proof("Has.mul", shifted, self._constant(scale))
                return _moved(scaled, self.equality.rearrangement("sum", solved, node))
            case ("factor", parent, index):
                return Proof("Has.of_ne", self._factor(parent, index))
            case ("base", parent):
                lemma = "Compare.base_eq_int" if parent.data[0] < 0 else "Compare.base_eq"
                vanishes = Proof("Has.eq_zero", self.sign(parent, s.NULL), "rfl")
                return Proof("Has.of_zero", Proof(lemma, vanishes))
            case ("radicand", parent):
                return Proof("Has.of_pos", Proof("Compare.pos_of_sqrt_ne", self.nonzero(parent)))
        raise AssertionError(reason)

    def _stated(self, known: Condition, subject: Formula, source: Reason) -> Proof:
        """Prove `Has` for the subject of a hypothesis, or of a condition that an identity gives."""
        if source[0] == "hypothesis":
            proof = Proof(source[1])
        else:
            proof = self.equality.instance(source[1], f"_gives{source[2] + 1}")
        if known.relation == "^":
            proof = Proof("Compare.nonneg_of_power", proof)
        elif subject is not known.left and subject is not known.right:
            proof = Proof("Iff.mpr", f"(Compare.{_DIFFERENCES[known.relation]} _ _)", proof)
        return Proof(f"Has.{_READINGS[self.normaliser.signed(known)[1]][0]}", proof)

    def _of_operands(self, node: Node, run: list[Formula], masks: list[int]) -> Proof:
        """Prove the sign of a node from the operands of a run that was gathered into it."""
        operands = [self.normaliser(operand) for operand in collect.operands_of(run)]
        first, *later = map(self.sign, operands, masks)
        for k, step in enumerate(run):
            if step.op == "ipow":
                first = _powered(first, step.data)
            else:
                first = Proof(f"Has.{step.op}", first, *later[k : k + 1])
        kind, rebuilt = collect.KINDS[run[0].op], collect.rebuilt(run, operands)[-1]
        return _moved(first, self.equality.rearrangement(kind, rebuilt, node))

    def _inferred(self, node: Node, masks: list[int]) -> Proof:
        signs = list(map(self.sign, node.args, masks))
        if node.op == "sum":
            constant, coefficients = node.data
            terms = [
                sign if c == 1 else Proof("Has.mul", self._constant(c), sign)
                for c, sign in zip(coefficients, signs, strict=True)
            ]
            terms += [self._constant(constant)] if constant else []
            return reduce(lambda a, b: Proof("Has.add", a, b), terms)
        if node.op == "product":
            factors = [
                sign if k == 1 else _powered(sign, k)
                for k, sign in zip(node.data, signs, strict=True)
            ]
            return reduce(lambda a, b: Proof("Has.mul", a, b), factors)
        entry = function_sign(node.op, masks[0] if masks else s.ANY)
        assert entry
        needed, _, lemma = entry
        given = [Proof("Has.mono", mask_text(needed), signs[0], "rfl")] if needed != s.ANY else []
        return Proof(f"Has.{lemma}", *map(self.scope, node.args), *given)

    def _factor(self, product: Node, index: int) -> Proof:
        """Prove that one base is not 0, in a product that is not 0."""
        if product not in self._prefixes:
            shorter = [self.nonzero(product)]
            for _ in product.args[1:]:
                shorter.append(Proof("Compare.left_ne", shorter[-1]))
            self._prefixes[product] = shorter[::-1]
        proof = self._prefixes[product][index]
        proof = Proof("Compare.right_ne", proof) if index else proof
        if product.data[index] == 1:
            return proof
        lemma = "Compare.base_ne_int" if product.data[index] < 0 else "Compare.base_ne"
        return Proof(lemma, proof, BY_KERNEL)


def _powered(sign: Proof, exponent: int) -> Proof:
    return Proof("Has.zpow" if exponent < 0 else "Has.pow", sign, f"({exponent})")


def _moved(sign: Proof, equality: Proof | None) -> Proof:
    return Proof("Has.congr", sign, equality) if equality else sign
