"""The records: a theorem for each, and their page."""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

from pyeml.certificates.certificate import Theorem
from pyeml.certificates.compiled import write_theorem
from pyeml.certificates.files import imports_for, render
from pyeml.compiler.compile import compile_problem
from pyeml.emit.chain import compiled_primitives
from pyeml.formulas.problem import read_problem
from pyeml.rules.records import LATER, PAPER, RECORDS, Record
from pyeml.trees.tree import Tree
from pyeml.verifier.claim import Claim
from pyeml.verifier.theorems import proof_by_cases

_HEAD = f"""\
<!-- Written by `python -m pyeml.emit`. Do not edit. -->
# Records

The shortest trees that we know, each with a theorem in `generated/Generated/` that it is right on
the stated domain. `Records.NAME.size` states each size, and `Records.NAME.finite` that a finite
tree takes no Log 0. None is proved to be the shortest. A fragile record is not
[right under rounding](trust.md#the-second-opinion), so the compiler does not use it.

The published sizes are from {PAPER}, and from
{LATER}. They come without proofs or domains.
[Searching](searching.md#records) explains the rows for x/2, √x and x^y.

"""
_COLUMNS = """\
| Formula | Domain | Paper | Later | Ours | Rounding | Theorem |
|---|---|--:|--:|--:|---|---|
"""


class Proved(NamedTuple):
    """A record, with its theorem unless a primitive's is about the same tree and domain."""

    record: Record
    tree: Tree
    domain: list[str]
    theorem: Theorem | None


@cache
def _records() -> list[Proved]:
    return list(map(_proved, RECORDS))


def _proved(record: Record) -> Proved:
    compiled = compile_problem(read_problem(record.formula, record.assume or None))
    if record.rpn:
        claim = Claim(Tree.parse(record.rpn), compiled)
        theorem = proof_by_cases(claim.frame, claim.point, list(claim.cases(math.inf)))
        return Proved(record, claim.frame.tree, compiled.domain(), theorem)
    cited = record.name in compiled_primitives() and not record.assume
    own = None if cited else write_theorem(compiled)[0]
    return Proved(record, compiled.tree, compiled.domain(), own)


def records_lean() -> str:
    """Write the Lean file."""
    records = _records()
    theorems = {f"Eml.Records.{r.record.name}": r.theorem for r in records if r.theorem}
    imports = imports_for(theorems.values())
    return render("Records", records=records, theorems=theorems, imports=imports)


def records_page() -> str:
    """Write the page."""
    rows, margins = [], []
    for record, tree, domain, theorem in _records():
        margins.append(min(record.published.values()) - tree.size)
        cells = [f"`{record.formula}`{', finite' * record.finite}", ", ".join(domain)]
        cells += [str(record.published.get(source, "")) for source in (PAPER, LATER)]
        cells.append(f"**{tree.size}**" if margins[-1] > 0 else str(tree.size))
        cells.append("fragile" * record.fragile)
        cells.append(f"`{'Records' if theorem else 'Primitives'}.{record.name}.correct`")
        rows.append(f"| {' | '.join(cells)} |\n")
    beaten, matched = sum(m > 0 for m in margins), margins.count(0)
    count = (
        f"Of these {len(rows)}, {beaten} are shorter than any published, and {matched} as short."
    )
    return f"{_HEAD}{count}\n\n{_COLUMNS}{''.join(rows)}"
