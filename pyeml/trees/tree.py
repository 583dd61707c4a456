"""EML trees. Equal trees are one object, so work is proportional to the distinct sub-trees."""

from __future__ import annotations

from _thread import allocate_lock
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from pyeml.errors import InputError
from pyeml.graphs import postorder

if TYPE_CHECKING:
    from pyeml.trees.guarded import Guard


class Tree:
    """An immutable tree: the constant 1, a variable, or `eml(left, right)`."""

    __slots__ = ("__weakref__", "_variables", "children", "depth", "name", "size")

    children: tuple[Tree, ...]
    """The two inputs of a gate; empty for a leaf."""
    name: str
    """A leaf's text: "1" or the variable's name; empty for a gate."""
    size: int
    """Leaves and gates, with every repeat counted: the length of the RPN program."""
    depth: int
    """Gates on the longest path to a leaf."""
    _variables: tuple[str, ...]

    @staticmethod
    def parse(text: str) -> Tree:
        """Read `eml(1, x)`, `EML[1,x]`, `1 x E`, `1xE`, or the JSON of `export`."""
        from pyeml.trees.reading import read_tree

        return read_tree(text)

    @property
    def bare(self) -> Tree:
        """The tree without the guard that `compile` gives it."""
        return self

    @property
    def guard(self) -> Guard | None:
        """The tests of the domain, which a compiled tree has."""
        return None

    def text(self, syntax: str = "eml") -> str:
        """Write the tree in the syntax "eml", "rpn" or "wolfram"."""
        from pyeml.trees.writing import write_tree

        return write_tree(self.bare, syntax)

    def rpn(self) -> str:
        """Write the tree in reverse Polish notation, with spaces."""
        return self.text("rpn")

    def export(self, language: str) -> str:
        """Write a function in "c", "numpy", "torch", "jax" or "js", or the tree as "json"."""
        from pyeml.trees.writing import export_tree

        return export_tree(self, language)

    def draw(self, style: str = "svg") -> str:
        """Draw the tree as "svg", "dot", "tree" or "latex", with known constructions folded."""
        from pyeml.drawing.pictures import draw

        return draw(self.bare, style)

    def _repr_svg_(self) -> str | None:
        """Show the tree in Jupyter, unless it is too large to draw."""
        try:
            return self.draw()
        except InputError:
            return None

    def nodes(self) -> list[Tree]:
        """List the distinct sub-trees, each after its children."""
        return postorder(self.bare, _children)

    @property
    def variables(self) -> tuple[str, ...]:
        """The names of the variables, sorted."""
        bare = self.bare
        if not hasattr(bare, "_variables"):
            bare._variables = tuple(sorted(t.name for t in self.nodes() if t.name and t is not ONE))
        return bare._variables

    def __call__(self, /, **point: Any) -> Any:
        """Evaluate the tree at numbers or arrays, given by variable name."""
        from pyeml.arrays.call import call_tree

        return call_tree(self, point)

    def gates(self, /, **point: Any) -> Any:
        """Evaluate gate by gate in complex doubles, with all the rounding and overflow of that."""
        from pyeml.arrays.call import call_tree

        return call_tree(self, point, gates=True)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return self.text() if self.size < 200 else f"<Tree of {self.size} nodes>"

    def __reduce__(self) -> tuple[Any, ...]:
        index = {node: k for k, node in enumerate(self.nodes())}
        return _rebuild, ([t.name or [index[c] for c in t.children] for t in index],)


_trees: WeakValueDictionary[object, Tree] = WeakValueDictionary()
_lock = allocate_lock()


def _children(tree: Tree) -> tuple[Tree, ...]:
    return tree.children


def _intern(key: object, name: str, children: tuple[Tree, ...], size: int, depth: int) -> Tree:
    tree = Tree()
    tree.name, tree.children, tree.size, tree.depth = name, children, size, depth
    with _lock:
        return _trees.setdefault(key, tree)


def leaf(name: str) -> Tree:
    """Return the leaf "1", or the variable of that name."""
    return _trees.get(name) or _intern(name, name, (), 1, 0)


def eml(left: Tree, right: Tree) -> Tree:
    """Return the tree for exp(left) − Log(right)."""
    key = (id(left), id(right))  # A gate keeps its children alive, so their ids stay theirs.
    return _trees.get(key) or _intern(
        key, "", (left, right), left.size + right.size + 1, max(left.depth, right.depth) + 1
    )


def _rebuild(program: list[str | list[int]]) -> Tree:
    built: list[Tree] = []
    for step in program:
        built.append(leaf(step) if isinstance(step, str) else eml(built[step[0]], built[step[1]]))
    return built[-1]


ONE = leaf("1")
