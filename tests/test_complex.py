import random
from fractions import Fraction

import mpmath
import pytest
from formulas import draw_formula

import pyeml
from pyeml import InputError, PyemlError
from pyeml.crosscheck import variants
from pyeml.emit.chain import compiled_primitives
from pyeml.formulas.problem import read_problem
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.proving import certify, check
from pyeml.rules.table import IDENTITIES

AUTHOR = {"mul": 37, "add": 981, "sqrt": 171, "sin": 9573, "cos": 2173, "arcsin": 4627}


def test_the_complex_trees_are_smaller_than_the_authors():
    sizes = {name: compiled_primitives("complex")[name].tree.size for name in AUTHOR}
    assert all(sizes[name] <= AUTHOR[name] for name in AUTHOR)
    assert sum(sizes.values()) <= 1640


def test_values_on_the_cuts(cli):
    assert pyeml.compile("asin(2)", complex=True)() == pytest.approx(complex(mpmath.asin(2)))
    assert pyeml.compile("log(z)", complex=True)(z=-1) == mpmath.pi * 1j
    assert pyeml.compile("sqrt(x) + 0*i")(x=-4) == 2j
    tree = cli("compile", "z - w", "--complex").out
    assert cli("eval", tree, "z=1+100j", "w=2-50*i").out == "(-1+150j)"


def test_powers_of_zero():
    tree = pyeml.compile("z^w", complex=True)
    assert [tree(z=0, w=0), tree(z=0, w=2), tree(z=1j, w=0)] == [1, 0, 1]


def test_the_seven_node_logarithm_fails_on_the_cut_alone():
    failures = variants.check_complex("ln", pyeml.compile("log(x)"), 10, 0).failures
    assert len(failures) == 4
    assert all("+0j)}" in failure for failure in failures)


def test_a_formula_with_i_has_real_variables(cli):
    assert cli("prove", "exp(i*x)").out == (
        "theorem correct (x : ℝ) :\n    tree.eval [x] = .num (Complex.exp (Complex.I * (x : ℂ)))"
    )


def test_an_assumption_that_orders_a_variable_makes_it_real():
    statement = pyeml.prove("log(x) / z", "x>0", complex=True).statement
    assert statement.startswith("theorem correct (x : ℝ) (z : ℂ) (h1 : 0 < x) (g1 : z ≠ 0) :")


@pytest.mark.parametrize("text", ["1/(i*i+1)", "log(0*i)", "atan(i)", "abs(i*x)", "max(i, 1)"])
def test_undefined_constants_and_ordered_functions_are_refused(text):
    with pytest.raises(InputError):
        pyeml.compile(text)


def test_a_vacuous_complex_theorem_is_never_proved(cli):
    assert cli("prove", "1/(z-z)", "--complex").status == 3


def random_problems(count, seed):
    rng = random.Random(seed)
    while count:
        text = draw_formula(rng, 2).replace("7", "i")
        problem = read_problem(text.replace("^i", "^7"), complex=rng.random() < 0.6)
        try:
            if problem.complex or problem.mentions_i:
                yield problem, certify(problem)
                count -= 1
        except PyemlError:
            continue


def test_random_formulas_have_mpmaths_value():
    rng, compared = random.Random(0), 0
    for problem, certificate in random_problems(150, 5):
        parts = {
            n: (
                Fraction(rng.randint(-99, 99), 37),
                Fraction(rng.randint(1, 99), 41) * problem.complex,
            )
            for n in "xyz"
        }
        ctx = context(300)
        point = {
            n: ctx.mpc(*map(ctx.convert, z)) if z[1] else ctx.convert(z[0])
            for n, z in parts.items()
        }
        try:
            value = Reference(ctx, point, real=False)(problem.formula)
        except ArithmeticError:
            continue
        if 1e-20 < abs(value) < 1e20:
            got = evaluate(certificate.tree, parts, cap=256).number()
            assert abs(got - value) < 1e-14 * abs(value), problem.text
            compared += 1
    assert compared > 100


def test_complex_formulas_are_proved():
    texts = [
        "z + w - (z*w - 1) + (2 - z)",
        "z^0 + z^1 + z^2 + z^-3",
        "z^w",
        "z^w + exp(z)^w + z^i + z^(1/3)",
        "cot(z) + sec(z) + csc(z) + softplus(z)",
        "1/(1+i) + log(-2) + z/sqrt(-3)",
    ]
    certificates = [certify(read_problem(text, complex=True)) for text in texts]
    source = "".join(c.source for c in certificates)
    primitives = [
        f"complex_{compiled.problem.formula.op}" for compiled in compiled_primitives().values()
    ]
    unused = [n for n in IDENTITIES if n.startswith("complex_") and f"Rewrites.{n} " not in source]
    assert [name for name in unused if name not in primitives] == []
    theorems = [c.theorem for c in certificates] + [c.theorem for _, c in random_problems(50, 6)]
    assert [(theorems[k].title, str(fault)) for k, fault in check(theorems) if fault] == []
