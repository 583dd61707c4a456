"""What a theorem with complex steps speaks of, and the proof that its domain has a point."""

from __future__ import annotations

from collections.abc import Sequence

from pyeml.certificates.certificate import Frame
from pyeml.certificates.notation import complex_condition, complex_text
from pyeml.certificates.scope import Scope
from pyeml.compiler.claims import Apart, Because
from pyeml.compiler.compile import Compiled
from pyeml.compiler.complex_points import find_complex_point
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.witness import Point
from pyeml.formulas.formula import Formula, number


class ComplexFrame(Frame):
    """Its real hypotheses are h1, h2, …, and its complex ones g1, g2, …"""

    def __init__(self, compiled: Compiled, variables: Sequence[str]) -> None:
        assert compiled.complex
        steps, marked = compiled.complex
        domain = [hypothesis.condition for hypothesis in compiled.normaliser.hypotheses]
        super().__init__(compiled.tree, compiled.problem, variables, domain)
        name = Scope(variables).name
        self.conditions = [needed for needed, _ in steps.hypotheses]
        for k, needed in enumerate(self.conditions, 1):
            self.hypotheses[f"g{k}"] = complex_condition(needed, name)
        everything = compiled.problem.complex
        used = compiled.problem.formula.variables()
        self.complex = [
            v for v in variables if v in steps.variables or (everything and v not in used)
        ]
        self.types = ["ℂ" if variable in self.complex else "ℝ" for variable in variables]
        self.value = f".num {complex_text(marked, name)}"
        self.values: dict[str, Formula] = {}

    def some_point(self) -> Point:
        """Find a point. The real variables' values are returned, and the others kept."""
        point, self.values = find_complex_point(
            self.domain, self.conditions, self.variables, self.complex
        )
        return point

    def witnesses(self, point: Point) -> list[str]:
        """Write the variables' values."""
        scope = Scope(())
        return [
            scope(number(point[v])) if v in point else complex_text(self.values[v], scope.name)
            for v in self.variables
        ]

    def further_claims(self, point: Point, normaliser: Normaliser) -> list[Because]:
        """Give the reasons for the complex hypotheses at the point."""
        values = {**self.values, **{name: number(value) for name, value in point.items()}}
        instances = [needed.substitute(values) for needed in self.conditions]
        for left, _, right in instances:
            for step in left.steps() + right.steps():
                if step.op == "cast":
                    normaliser(step.args[0], users=True)
        return [Because("id", Apart(instance)) for instance in instances]
