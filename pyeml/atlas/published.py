"""The sizes of the shortest trees that others have published. None of them has a proof."""

PAPER = "Odrzywołek, arXiv:2603.21852, Table 4"
LATER = "benskott42/eml-and-one and yaniv-golan/eml-skill"

PUBLISHED = {
    PAPER: {
        "negOne": 15,
        "two": 19,
        "neg": 15,
        "inv": 15,
        "half": 27,
        "sqr": 17,
        "sqrt": 43,
        "sub": 11,
        "add": 19,
        "mul": 17,
        "div": 17,
        "pow": 25,
        "log": 29,
    },
    LATER: {
        "pi": 93,
        "avg": 69,
        "hypot": 109,
        "sinh": 81,
        "cosh": 89,
        "arsinh": 117,
        "arcosh": 109,
        "artanh": 101,
        "sin": 351,
        "cos": 269,
        "tan": 651,
        "arcsin": 305,
        "arccos": 429,
        "arctan": 355,
    },
}
