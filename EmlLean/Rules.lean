module
public import EmlLean.Algebra.Product
public import EmlLean.Algebra.Sum
public import EmlLean.Rules.Circle
public import EmlLean.Rules.Conditions
public import EmlLean.Rules.Expansions
public import EmlLean.Rules.Identities
public import EmlLean.Rules.Powers

/-!
# What certificates rest on

Python searches, and is not trusted. It describes a tree as a derivation from the rule table, and
writes that derivation out as applications of theorems, which the kernel checks.

* `Rules.Forms` says what it is for a tree to yield a number in a form.
* `Rules.Gates` and `Rules.Powers` prove the basic rules, on values.
* `Rules.Casts` and `Rules.Circle` prove the conditions and identities that derived rules cite.
* `Rules.Identities` and `Rules.Expansions` prove the rewrites between real formulas.
* `Rules.Conditions` and `Algebra` prove signs, and rearrangements of sums and products.

`Generated.Rules` joins these lemmas to trees. To add a rule, enter it in `pyeml/rules/`, prove the
lemmas that it names here, run `python -m pyeml.emit`, and let the tiler offer it.
-/
