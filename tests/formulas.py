"""Hypothesis strategies for random formulas, as text."""

from hypothesis import strategies as st

from pyeml.formulas.functions import FUNCTIONS

UNARY = [name for name, f in FUNCTIONS.items() if f.arity == 1]
LEAVES = [*"xxxxyyyzz", "0", "1", "1", "2", "3", "7", "0.5", "1.25", "2e1", "pi", "e"]
SHAPES = [
    *("{} + {}", "{} - {}", "{} * {}", "{} / {}") * 4,
    *("-{}", "{}^2", "{}^3", "{}^-1", "{}^-2", "{}^0", "{}^7", "{}^(1/2)", "{}^(1/3)", "{}^(-3/2)"),
    *("{}^{}", "log({}, {})", "hypot({}, {})", "avg({}, {})", "min({}, {})", "max({}, {})"),
    *("exp({})", "sqrt({})", "log({})") * 2,
    *(f"{name}({{}})" for name in UNARY),
    # The shapes that the optimiser looks for.
    *("sin({0}) / cos({0})", "cos({0}) / sin({0})", "sin({0}) * cos({0})", "sin({0})^2"),
    *("exp({0}) - exp(-{0})", "exp({0}) + exp(-{0})", "sinh({0}) / cosh({0})", "sqrt({0}^2)"),
    *("{0} * {1} + {0} * {2}", "{0}^3 - 2 * {0}^2 + {0}", "{0} / {1} - {2} / {1}", "{0} / {0}"),
    *("sqrt({0}) * sqrt({1})", "sqrt({0})^2", "log((1 + {0}) / (1 - {0}))", "{0} - {0}"),
    *("pi / 2 - arcsin({0})", "sin({0} - pi / 2)", "cos({0} + 3 * pi)", "{0} / 3 - {1} / 3"),
]
ASSUMPTIONS = [[], [], [], ["x>0"], ["x>=0"], ["x!=0"], ["x<0"], ["0<x<1"], ["x>1"]]


def draw_formula(rng, depth):
    """Return a random formula at most `depth` operations deep."""
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(LEAVES)
    shape = rng.choice(SHAPES)
    count = max(shape.count("{}"), *(k + 1 for k in range(3) if f"{{{k}}}" in shape), 1)
    return f"({shape.format(*[draw_formula(rng, depth - 1) for _ in range(count)])})"


def draw_problem(rng, depth):
    """Return a random formula and assumptions about it."""
    text = draw_formula(rng, depth)
    has_x = "x" in text.replace("exp", "").replace("max", "")
    return text, rng.choice(ASSUMPTIONS) if has_x else []


problems = st.builds(draw_problem, st.randoms(use_true_random=False), st.integers(1, 3))
