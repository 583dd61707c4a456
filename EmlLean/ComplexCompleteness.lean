module

public import EmlLean.Completeness
public import EmlLean.Spec.Complex

/-!
# From the complex primitives to every complex formula

* `ComplexFormula.compile_correct`: given a tree for each primitive that is right on its complex
  domain, `ComplexFormula.compile` computes a formula wherever it is defined.
* `Unary.exists_complexDomain`, `Binary.exists_complexDomain`: no primitive's domain is empty.
-/

@[expose] public section

namespace Eml

variable {tree : Primitive → Term}

namespace Compile

variable (h : ∀ p, Primitive.ComplexComputedBy (tree p) p) {point : List ℂ} {a b : Term} {z w : ℂ}

include h

theorem complex_constant (c : Constant) : (constant tree c).eval point = .num c.meaning :=
  Term.eval_subst_num (h (.constant c)) rfl

theorem complex_unary (f : Unary) (ha : a.eval point = .num z) (hf : f.ComplexDomain z) :
    (unary tree f a).eval point = .num (f.complexMeaning z) :=
  Term.eval_subst_num (h (.unary f) z hf) (by simp [ha])

theorem complex_binary (f : Binary) (ha : a.eval point = .num z) (hb : b.eval point = .num w)
    (hf : f.ComplexDomain z w) : (binary tree f a b).eval point = .num (f.complexMeaning z w) :=
  Term.eval_subst_num (h (.binary f) z w hf) (by simp [ha, hb])

theorem complex_arithmetic : Arithmetic tree .num point where
  one := complex_constant h .one
  two := complex_constant h .two
  neg ha := complex_unary h .neg ha trivial
  sqr ha := complex_unary h .sqr ha trivial
  inv := complex_unary h .inv
  add ha hb := complex_binary h .add ha hb trivial
  sub ha hb := complex_binary h .sub ha hb trivial
  mul ha hb := complex_binary h .mul ha hb trivial
  div := complex_binary h .div

end Compile

variable {n : Nat}

/-- The tree of a complex formula, by substitution of the primitives' trees. -/
def ComplexFormula.compile (tree : Primitive → Term) : ComplexFormula n → Term
  | .var k => .var k
  | .literal q => Compile.rat tree q
  | .i => (tree .i).subst []
  | .constant c => Compile.constant tree c
  | .power a k => Compile.zpow tree (a.compile tree) k
  | .unary f a => Compile.unary tree f (a.compile tree)
  | .binary f a b => Compile.binary tree f (a.compile tree) (b.compile tree)

/-- If each primitive's tree is right, each formula's tree is right wherever it is defined. -/
theorem ComplexFormula.compile_correct (h : ∀ p, Primitive.ComplexComputedBy (tree p) p)
    (f : ComplexFormula n) : f.ComputedBy (f.compile tree) := by
  intro point defined
  induction f with
  | var k => simp [compile, Term.eval, meaning]
  | literal q => exact (Compile.complex_arithmetic h).eval_rat q
  | i => exact Term.eval_subst_num (h .i) rfl
  | constant c => exact Compile.complex_constant h c
  | power a k ih => exact (Compile.complex_arithmetic h).eval_zpow (ih defined.1) k defined.2
  | unary f a ih => exact Compile.complex_unary h f (ih defined.1) defined.2
  | binary f a b iha ihb =>
    exact Compile.complex_binary h f (iha defined.1) (ihb defined.2.1) defined.2.2

theorem Unary.exists_complexDomain (f : Unary) : ∃ z, f.ComplexDomain z := by
  cases f
  case ln | inv => exact ⟨1, one_ne_zero⟩
  all_goals
    refine ⟨0, ?_⟩
    simp [ComplexDomain, Complex.cos, Complex.cosh, Complex.ext_iff] <;> grind

theorem Binary.exists_complexDomain (f : Binary) : ∃ z w, f.ComplexDomain z w :=
  ⟨2, 2, by cases f <;> grind [ComplexDomain]⟩

end Eml
