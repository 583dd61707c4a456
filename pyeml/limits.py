"""Every limit on input, in one place. docs/formulas.md lists them for users."""

FORMULA_LENGTH = 1_000_000
"""Characters in a formula."""

NESTING = 1_000
"""Brackets and operators that are open at one time in a formula."""

NUMBER_DIGITS = 4_000
"""Digits in the numerator or denominator of a number, typed or folded."""

EXPONENT = 10**9
"""Size of an integer exponent, typed or folded."""

TREE_NODES = 20_000_000
"""Nodes in a tree that is read or written as text."""

PROOF_STEPS = 2_500
"""Steps in a formula that is given to Lean."""

PICTURE_BOXES = 1_500
"""Boxes in a picture of a tree, after folding."""

DIGITS = 10_000
"""Digits that `eval` prints."""

PROGRAM_INSTRUCTIONS = 5_000
"""Instructions in a stack program."""

PROGRAM_VARIABLES = 200
"""PUSH instructions that a stack program runs."""

PROGRAM_LITERAL = 40
"""Characters in the literal of a PUSH."""

PROGRAM_DEGREE = 256
"""Total degree of a polynomial on a program's stack."""

PROGRAM_TERMS = 300
"""Terms in a polynomial on a program's stack."""

PROGRAM_WORK = 200_000
"""Terms added, and pairs of terms multiplied, while a program is expanded."""

PROGRAM_CHECK = 1_000_000
"""Distinct nodes of a program's tree, times the digits of the exact values that it must match."""

SEARCH_VARIABLES = 8
"""Variables in a formula that is searched for."""

SEARCH_STEPS = 200
"""Steps in such a formula."""

SEARCH_MEMORY = 2_048
"""Megabytes for the tables of a search, unless the user says otherwise."""

GIVEN = 40
"""Operators that `bootstrap` starts from, and also constants."""

TABLE_CELLS = 50_000_000
"""Cells in a table."""
