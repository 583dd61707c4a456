module

public import EmlLean.Spec.Calculator

/-!
# From the primitives to every formula

Given a tree for each primitive, substitution gives a tree for each formula.

* `Term.eval_subst`: substituting trees for variables composes their values.
* `Compile.Arithmetic`: literals and integer powers need only the trees of the field operations.
* `Formula.compile_correct`: `Formula.compile` computes a formula wherever it is defined.
* `Primitive.length_all`, `Primitive.nodup_all`, `Primitive.mem_all`: there are 36 primitives.
* `Unary.exists_domain`, `Binary.exists_domain`: no primitive's domain is empty.
-/

@[expose] public section

namespace Eml

/-! ## Substitution -/

/-- The tree with entry `n` of `args` in place of variable `n`. Later variables stay. -/
def Term.subst (args : List Term) : Term → Term
  | .one => .one
  | .var n => args[n]?.getD (.var n)
  | .eml a b => .eml (a.subst args) (b.subst args)

theorem Value.ne_undefined_of_eml {a b : Value} (h : a.eml b ≠ .undefined) :
    a ≠ .undefined ∧ b ≠ .undefined := by
  cases a <;> cases b <;> simp_all [Value.eml]

/-- If `args` evaluate to `values`, and `t` is defined at `values`, substitution keeps its value. -/
theorem Term.eval_subst {t : Term} {args : List Term} {point values : List ℂ}
    (hargs : args.map (eval point) = values.map .num) (h : t.eval values ≠ .undefined) :
    (t.subst args).eval point = t.eval values := by
  induction t with
  | one => rfl
  | var n =>
    have entry := congrArg (·[n]?) hargs
    simp only [List.getElem?_map, subst, eval] at entry h ⊢
    generalize args[n]? = a, values[n]? = v at entry h
    cases a <;> cases v <;> simp_all
  | eml a b iha ihb =>
    have defined := Value.ne_undefined_of_eml h
    rw [subst, eval, iha defined.1, ihb defined.2, eval]

theorem Term.eval_subst_num {t : Term} {args : List Term} {point values : List ℂ} {z : ℂ}
    (h : t.eval values = .num z) (hargs : args.map (eval point) = values.map .num) :
    (t.subst args).eval point = .num z :=
  (eval_subst hargs (by simp [h])).trans h

/-! ## The compiler -/

namespace Compile

variable (tree : Primitive → Term)

/-- The tree of a constant. -/
def constant (c : Constant) : Term := (tree (.constant c)).subst []

/-- The tree of a unary primitive, applied to `a`. -/
def unary (f : Unary) (a : Term) : Term := (tree (.unary f)).subst [a]

/-- The tree of a binary primitive, applied to `a` and `b`. -/
def binary (f : Binary) (a b : Term) : Term := (tree (.binary f)).subst [a, b]

/-- A natural number, from its binary digits. -/
def nat (n : Nat) : Term :=
  if n = 0 then binary tree .sub (constant tree .one) (constant tree .one)
  else if n = 1 then constant tree .one
  else
    let even := binary tree .mul (constant tree .two) (nat (n / 2))
    if n % 2 = 0 then even else binary tree .add even (constant tree .one)

/-- An integer. -/
def int : Int → Term
  | (n : Nat) => nat tree n
  | .negSucc n => unary tree .neg (nat tree (n + 1))

/-- A rational number. -/
def rat (q : Rat) : Term :=
  if q.den = 1 then int tree q.num else binary tree .div (int tree q.num) (nat tree q.den)

/-- `a ^ n`, by repeated squaring. -/
def pow (a : Term) (n : Nat) : Term :=
  if n = 0 then constant tree .one
  else if n = 1 then a
  else
    let even := unary tree .sqr (pow a (n / 2))
    if n % 2 = 0 then even else binary tree .mul even a

/-- `a ^ k`, for an integer `k`. -/
def zpow (a : Term) : Int → Term
  | (n : Nat) => pow tree a n
  | .negSucc n => unary tree .inv (pow tree a (n + 1))

/-! ## Literals and integer powers, in any field -/

open Lean.Grind

/-- The trees do the arithmetic of a field, whose element `x` has the value `value x`. -/
structure Arithmetic {α : Type} [Field α] (value : α → Value) (point : List ℂ) : Prop where
  /-- The tree of 1 is right. -/
  one : (constant tree .one).eval point = value 1
  /-- The tree of 2 is right. -/
  two : (constant tree .two).eval point = value 2
  /-- Negation is right. -/
  neg {a x} : a.eval point = value x → (unary tree .neg a).eval point = value (-x)
  /-- Squares are right. -/
  sqr {a x} : a.eval point = value x → (unary tree .sqr a).eval point = value (x ^ 2)
  /-- Inverses are right. -/
  inv {a x} : a.eval point = value x → x ≠ 0 → (unary tree .inv a).eval point = value (1 / x)
  /-- Sums are right. -/
  add {a b x y} : a.eval point = value x → b.eval point = value y →
    (binary tree .add a b).eval point = value (x + y)
  /-- Differences are right. -/
  sub {a b x y} : a.eval point = value x → b.eval point = value y →
    (binary tree .sub a b).eval point = value (x - y)
  /-- Products are right. -/
  mul {a b x y} : a.eval point = value x → b.eval point = value y →
    (binary tree .mul a b).eval point = value (x * y)
  /-- Quotients are right. -/
  div {a b x y} : a.eval point = value x → b.eval point = value y → y ≠ 0 →
    (binary tree .div a b).eval point = value (x / y)

namespace Arithmetic

attribute [local instance] Semiring.natCast Ring.intCast

variable {tree} {α : Type} [Field α] {value : α → Value} {point : List ℂ} {a : Term} {x : α}
  (h : Arithmetic tree value point)

include h

theorem eval_nat (n : Nat) : (nat tree n).eval point = value n := by
  have digits (n : Nat) : (n : α) = 2 * (n / 2 : Nat) + (n % 2 : Nat) := by
    rw [Semiring.ofNat_eq_natCast 2, ← Semiring.natCast_mul, ← Semiring.natCast_add,
      Nat.div_add_mod]
  fun_induction nat tree n with
  | case1 => rw [h.sub h.one h.one, sub_self, Semiring.natCast_zero]
  | case2 => rw [h.one, Semiring.natCast_one]
  | case3 n _ _ _ even ih =>
    rw [digits n, even, Semiring.natCast_zero, add_zero]
    exact h.mul h.two ih
  | case4 n _ _ _ odd ih =>
    rw [digits n, Nat.mod_two_ne_zero.1 odd, Semiring.natCast_one]
    exact h.add (h.mul h.two ih) h.one

theorem eval_int : ∀ k : Int, (int tree k).eval point = value k
  | (n : Nat) => Ring.intCast_natCast (α := α) n ▸ h.eval_nat n
  | .negSucc n => (h.neg (h.eval_nat (n + 1))).trans <| by
    rw [← Ring.intCast_natCast, ← Ring.intCast_neg]
    rfl

theorem eval_rat [IsCharP α 0] (q : Rat) :
    (rat tree q).eval point = value ((q.num : α) / (q.den : α)) := by
  unfold rat
  split
  next whole => rw [h.eval_int, whole, Semiring.natCast_one, div_one]
  next =>
    exact h.div (h.eval_int _) (h.eval_nat _) (by simp [IsCharP.natCast_eq_zero_iff 0, q.den_nz])

theorem eval_pow (ha : a.eval point = value x) (n : Nat) :
    (pow tree a n).eval point = value (x ^ n) := by
  have digits (n : Nat) : x ^ n = (x ^ (n / 2)) ^ 2 * x ^ (n % 2) := by
    rw [pow_two, ← pow_add, ← pow_add]
    exact congrArg _ (by omega)
  fun_induction pow tree a n with
  | case1 => exact pow_zero x ▸ h.one
  | case2 => rwa [pow_one]
  | case3 n _ _ _ even ih =>
    rw [digits n, even, pow_zero, mul_one]
    exact h.sqr ih
  | case4 n _ _ _ odd ih =>
    rw [digits n, Nat.mod_two_ne_zero.1 odd, pow_one]
    exact h.mul (h.sqr ih) ha

theorem eval_zpow (ha : a.eval point = value x) :
    ∀ k : Int, (k < 0 → x ≠ 0) → (zpow tree a k).eval point = value (x ^ k)
  | (n : Nat), _ => zpow_natCast x n ▸ h.eval_pow ha n
  | .negSucc n, hx =>
    (h.inv (h.eval_pow ha (n + 1)) (pow_ne_zero _ (hx (Int.negSucc_lt_zero n)))).trans <| by
      rw [one_div, ← zpow_natCast, ← zpow_neg]
      rfl

end Arithmetic

/-! ## Real formulas -/

variable {tree} (h : ∀ p, Primitive.ComputedBy (tree p) p) {point : List ℂ} {a b : Term} {x y : ℝ}

include h

theorem eval_constant (c : Constant) : (constant tree c).eval point = .real c.meaning :=
  Term.eval_subst_num (h (.constant c)) rfl

theorem eval_unary (f : Unary) (ha : a.eval point = .real x) (hf : f.Domain x) :
    (unary tree f a).eval point = .real (f.meaning x) :=
  Term.eval_subst_num (h (.unary f) x hf) (by simp [ha, Value.real])

theorem eval_binary (f : Binary) (ha : a.eval point = .real x) (hb : b.eval point = .real y)
    (hf : f.Domain x y) : (binary tree f a b).eval point = .real (f.meaning x y) :=
  Term.eval_subst_num (h (.binary f) x y hf) (by simp [ha, hb, Value.real])

theorem arithmetic : Arithmetic tree .real point where
  one := eval_constant h .one
  two := eval_constant h .two
  neg ha := eval_unary h .neg ha trivial
  sqr ha := eval_unary h .sqr ha trivial
  inv := eval_unary h .inv
  add ha hb := eval_binary h .add ha hb trivial
  sub ha hb := eval_binary h .sub ha hb trivial
  mul ha hb := eval_binary h .mul ha hb trivial
  div := eval_binary h .div

end Compile

variable {n : Nat}

/-- The tree of a formula, by substitution of the primitives' trees. -/
def Formula.compile (tree : Primitive → Term) : Formula n → Term
  | .var k => .var k
  | .literal q => Compile.rat tree q
  | .constant c => Compile.constant tree c
  | .power a k => Compile.zpow tree (a.compile tree) k
  | .unary f a => Compile.unary tree f (a.compile tree)
  | .binary f a b => Compile.binary tree f (a.compile tree) (b.compile tree)

/-- If each primitive's tree is right, each formula's tree is right wherever it is defined. -/
theorem Formula.compile_correct {tree : Primitive → Term} (h : ∀ p, Primitive.ComputedBy (tree p) p)
    (f : Formula n) : f.ComputedBy (f.compile tree) := by
  intro point defined
  induction f with
  | var k => simp [compile, Term.eval, meaning, Value.real]
  | literal q => exact (Compile.arithmetic h).eval_rat q
  | constant c => exact Compile.eval_constant h c
  | power a k ih => exact (Compile.arithmetic h).eval_zpow (ih defined.1) k defined.2
  | unary f a ih => exact Compile.eval_unary h f (ih defined.1) defined.2
  | binary f a b iha ihb =>
    exact Compile.eval_binary h f (iha defined.1) (ihb defined.2.1) defined.2.2

/-! ## The primitives are 36, and their domains are not empty -/

/-- The primitives, listed. -/
def Primitive.all : List Primitive :=
  [.x, .y, .i] ++ [.pi, .e, .negOne, .one, .two].map constant ++
    [.exp, .ln, .half, .neg, .inv, .sqr, .sqrt, .sigmoid, .sin, .cos, .tan, .arcsin, .arccos,
      .arctan, .sinh, .cosh, .tanh, .arsinh, .arcosh, .artanh].map unary ++
    [.add, .sub, .mul, .div, .log, .pow, .avg, .hypot].map binary

theorem Primitive.length_all : all.length = 36 := rfl

theorem Primitive.nodup_all : all.Nodup := by simp [all]

theorem Primitive.mem_all : ∀ p, p ∈ all
  | .x | .y | .i => by simp [all]
  | .constant p | .unary p | .binary p => by cases p <;> simp [all]

theorem Unary.exists_domain (f : Unary) : ∃ x, f.Domain x := by
  cases f
  case ln | inv | arcosh => exact ⟨1, by simp [Domain]⟩
  case tan => exact ⟨0, by simp [Domain, Real.cos_zero]⟩
  all_goals exact ⟨0, by grind [Domain]⟩

theorem Binary.exists_domain (f : Binary) : ∃ x y, f.Domain x y :=
  ⟨2, 2, by cases f <;> grind [Domain]⟩

end Eml
