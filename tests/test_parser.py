import contextlib

import pytest
import sympy
from formulas import problems
from hypothesis import given, settings
from hypothesis import strategies as st

import pyeml
from pyeml import InputError, PyemlError
from pyeml.formulas.parser import parse_formula


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("x**2", "x^2"),
        ("x²", "x^2"),
        ("x⁻¹", "x^(-1)"),
        ("x^-2", "x^(-2)"),
        ("x^2.0", "x^2"),
        ("-x^2", "-x^2"),
        ("2^-x*3", "2^(-x) * 3"),
        ("x^y^z", "x^(y^z)"),
        ("x-(y-z)", "x - (y - z)"),
        ("ln(x)", "log(x)"),
        ("log(x, b)", "log(x, b)"),
        ("Log[b, x]", "log(x, b)"),
        ("log2(x) + log10(x)", "log(x, 2) + log(x, 10)"),
        ("asin(x) + ArcSin[x]", "arcsin(x) + arcsin(x)"),
        ("asinh(x) + arcsinh(x)", "arsinh(x) + arsinh(x)"),
        ("e + E + pi + π + Pi", "exp(1) + exp(1) + pi + pi + pi"),
        ("a × b · c − d ÷ f", "a * b * c - d / f"),
        ("√x + √(x+1)", "sqrt(x) + sqrt(x + 1)"),
        ("θ₁ + x_2 + λ", "θ₁ + x_2 + λ"),
        ("gamma*beta*lambda", "gamma * beta * lambda"),
        ("2x + 2πr + 3(x+1)", "2 * x + 2 * pi * r + 3 * (x + 1)"),
        ("x² y (x+1)(x-1)", "x^2 * y * (x + 1) * (x - 1)"),
        ("|x - |y||", "abs(x - abs(y))"),
        ("1e-12 + .5 + 5. + 007", "1e-12 + 0.5 + 5.0 + 7"),
        ("max(a, b, c)", "max(c, max(a, b))"),
        ("\ufeff x\u00a0+\r\n y\n", "x + y"),
    ],
)
def test_what_people_type(typed, plain):
    assert str(parse_formula(typed)) == plain


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("x +", "column 4"),
        ("(x", r"expected '\)'"),
        ("x)", "closes nothing"),
        ("sin(x]", r"expected '\)'"),
        ("x $ y", "unexpected character.*column 3"),
        ("1/2x", "ambiguous"),
        ("e^2x", "ambiguous"),
        ("√2x", "ambiguous"),
        ("2j", "ambiguous"),
        ("Log(2, x)", "ambiguous"),
        ("1 000", "operator is missing"),
        ("1,5", "decimal point"),
        ("y = x", "not a relation"),
        ("sin x", "brackets"),
        ("sin^2(x)", "brackets"),
        ("sqr(x)", "nearest known name is sqrt"),
        ("x(y+1)", r"write x\*"),
        ("gamma(x)", "not supported"),
        ("sin(x, y)", "one argument"),
        ("__import__('os')", "unexpected character"),
        ("(" * 100_000, "nests more than"),
        ("-" * 100_000 + "x", "nests more than"),
        ("x+" * 600_000 + "x", "too long"),
        ("1e999999999", "digits"),
        ("9**9**9**9", "digits"),
        ("(x^99999)^99999", "exponent"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_in_one_line(text, message):
    with pytest.raises(InputError, match=message) as caught:
        pyeml.compile(text)
    assert "\n" not in str(caught.value)
    assert len(str(caught.value)) < 250


def test_only_a_literal_exponent_makes_an_integer_power():
    assert pyeml.compile("x^2.0")(x=-3) == 9
    with pytest.raises(InputError, match="cannot hold"):
        pyeml.compile("(-3)^(4/2)")


def test_a_declared_name_is_a_variable():
    assert pyeml.compile("e * I", var=["e", "I"])(e=2, I=3) == 6


@given(problems)
def test_printed_text_reads_back(problem):
    printed = str(parse_formula(problem[0]))
    assert str(parse_formula(printed)) == printed


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*"x1 .e+-*/^()[]|,√²<", "sin", "log", "max"]), max_size=9))
def test_no_text_crashes(pieces):
    with contextlib.suppress(PyemlError):
        assert pyeml.compile("".join(pieces)).size >= 1


def test_sympy_is_read_by_structure():
    x, y = sympy.symbols("x y")
    tree = pyeml.compile(sympy.asinh(x) / y + sympy.sqrt(y) * sympy.E - 0.1 * sympy.Max(x, y) ** 2)
    assert tree(x=-2, y=4) == pytest.approx(-1.4436354751788103 / 4 + 2 * 2.718281828459045 - 1.6)
    assert pyeml.compile(0.1 * x)(x=30) == 3


def test_sympy_signs_are_assumptions():
    x = sympy.Symbol("x", positive=True)
    assert pyeml.compile(sympy.sqrt(x)) == pyeml.compile("sqrt(x)", "x>0")


@pytest.mark.parametrize(
    "expression",
    [
        sympy.floor(sympy.Symbol("x")),
        sympy.gamma(sympy.Symbol("x")),
        sympy.erf(sympy.Symbol("x")),
        sympy.CRootOf(sympy.Symbol("x") ** 5 - sympy.Symbol("x") - 1, 0),
        sympy.Function("sin")(sympy.Symbol("x")),
        sympy.oo,
    ],
    ids=str,
)
def test_other_sympy_is_refused(expression):
    with pytest.raises(InputError, match="not supported"):
        pyeml.compile(expression)


def test_a_sympy_name_must_be_a_name():
    with pytest.raises(InputError, match="not a variable name"):
        pyeml.compile(sympy.Symbol("x) := sorry") + 1)
