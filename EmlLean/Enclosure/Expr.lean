module

public import EmlLean.Algebra.Signs
public import EmlLean.Enclosure.Trigonometric
public import EmlLean.Spec.Extras

/-!
# Enclosures of real expressions

An `Expr` is the syntax of an elementary expression over numbered atoms, and `Expr.enclose`
computes an interval around its value.

* `Expr.encloses`: the interval contains the value, whatever the atoms are.
* `has`: so the kernel can find the sign of an expression.
-/

@[expose] public section

namespace Eml.Enclosure

open Lean Algebra Interval

/-- The syntax of an elementary expression. -/
inductive Expr
  /-- The atom number `i`. -/
  | atom (i : Nat)
  /-- A natural literal. -/
  | nat (n : Nat)
  /-- A decimal literal: `1.5` is `sci 15 true 1`, and `2e3` is `sci 2 false 3`. -/
  | sci (mantissa : Nat) (negative : Bool) (exponent : Nat)
  /-- `a + b`. -/
  | add (a b : Expr)
  /-- `a - b`. -/
  | sub (a b : Expr)
  /-- `-a`. -/
  | neg (a : Expr)
  /-- `a * b`. -/
  | mul (a b : Expr)
  /-- `a / b`. -/
  | div (a b : Expr)
  /-- `a ^ n`, with a natural exponent. -/
  | pow (a : Expr) (n : Nat)
  /-- `a ^ k`, with an integer exponent. -/
  | zpow (a : Expr) (k : Int)
  /-- `π`. -/
  | pi
  /-- `Real.exp a`. -/
  | exp (a : Expr)
  /-- `Real.log a`. -/
  | log (a : Expr)
  /-- `Real.sqrt a`. -/
  | sqrt (a : Expr)
  /-- `Real.rpow a b`. -/
  | rpow (a b : Expr)
  /-- `Real.sin a`. -/
  | sin (a : Expr)
  /-- `Real.cos a`. -/
  | cos (a : Expr)
  /-- `Real.tan a`. -/
  | tan (a : Expr)
  /-- `Real.cot a`. -/
  | cot (a : Expr)
  /-- `Real.arcsin a`. -/
  | arcsin (a : Expr)
  /-- `Real.arccos a`. -/
  | arccos (a : Expr)
  /-- `Real.arctan a`. -/
  | arctan (a : Expr)

/-- The expression, with entry `i` of `atoms` for atom `i`. It is a bare recursor, so that
checking it against a typed expression takes one step for each node. -/
noncomputable abbrev Expr.denote (atoms : RArray ℝ) (e : Expr) : ℝ :=
  e.rec (atom := atoms.get) (nat := fun n => OfNat.ofNat n) (sci := decimal)
    (add := fun _ _ a b => a + b) (sub := fun _ _ a b => a - b) (neg := fun _ a => -a)
    (mul := fun _ _ a b => a * b) (div := fun _ _ a b => a / b)
    (pow := fun _ n a => a ^ n) (zpow := fun _ k a => a ^ k) (pi := π)
    (exp := fun _ => Real.exp) (log := fun _ => Real.log) (sqrt := fun _ => Real.sqrt)
    (rpow := fun _ _ => Real.rpow) (sin := fun _ => Real.sin) (cos := fun _ => Real.cos)
    (tan := fun _ => Real.tan) (cot := fun _ => Real.cot) (arcsin := fun _ => Real.arcsin)
    (arccos := fun _ => Real.arccos) (arctan := fun _ => Real.arctan)

/-- An interval around the value of the expression. An atom has none, but a bounded function of
anything has one. -/
def Expr.enclose (p : Nat) : Expr → Option (Interval p)
  | .atom _ => none
  | .nat n => some (OfNat.ofNat n)
  | .sci m negative e => (Interval.pow 10 e).bind fun (b : Interval p) =>
    if negative then Interval.div (OfNat.ofNat m) b else some (OfNat.ofNat m * b)
  | .add a b => (a.enclose p).bind fun a => (b.enclose p).map (a + ·)
  | .sub a b => (a.enclose p).bind fun a => (b.enclose p).map (a - ·)
  | .neg a => (a.enclose p).map (-·)
  | .mul a b => (a.enclose p).bind fun a => (b.enclose p).map (a * ·)
  | .div a b => (a.enclose p).bind fun a => (b.enclose p).bind a.div
  | .pow a n => (a.enclose p).bind (·.pow n)
  | .zpow a k => (a.enclose p).bind (·.zpow k)
  | .pi => some .pi
  | .exp a => (a.enclose p).bind (·.exp)
  | .log a => (a.enclose p).bind (·.log)
  | .sqrt a => (a.enclose p).map .sqrt
  | .rpow a b => (a.enclose p).bind fun a => (b.enclose p).bind a.rpow
  | .sin a => ((a.enclose p).map (·.cosSin.2)).orElse fun _ => some (symmetric 1)
  | .cos a => ((a.enclose p).map (·.cosSin.1)).orElse fun _ => some (symmetric 1)
  | .tan a => (a.enclose p).bind (·.tan)
  | .cot a => (a.enclose p).bind (·.cot)
  | .arcsin a => ((a.enclose p).bind (·.arcsin)).orElse fun _ => some Interval.pi.half.symmetric
  | .arccos a => ((a.enclose p).bind (·.arccos)).orElse fun _ => some ⟨0, (@Interval.pi p).hi⟩
  | .arctan a => ((a.enclose p).bind (·.arctan)).orElse fun _ => some Interval.pi.half.symmetric

theorem mem_half_pi {p : Nat} {x : ℝ} (lo : -(π / 2) ≤ x) (hi : x ≤ π / 2) :
    x ∈ (@Interval.pi p).half.symmetric :=
  mem_symmetric (mem_half mem_pi) (le_trans (abs_le.2 ⟨lo, hi⟩) (le_abs_self _))

/-- The enclosure of an expression contains its value. -/
theorem Expr.encloses (atoms : RArray ℝ) (p : Nat) (e : Expr) :
    Encloses (e.enclose p) (e.denote atoms) := by
  induction e with
  | atom => exact .none
  | nat n => exact .some (mem_ofNat n)
  | sci m negative e =>
    refine (encloses_pow (mem_ofNat 10) e).bind fun _ h => ?_
    cases negative
    · exact .some (mem_mul (mem_ofNat m) h)
    · exact encloses_div (mem_ofNat m) h
  | add _ _ a b => exact a.bind fun _ h => b.map fun _ => mem_add h
  | sub _ _ a b => exact a.bind fun _ h => b.map fun _ => mem_sub h
  | neg _ a => exact a.map fun _ => mem_neg
  | mul _ _ a b => exact a.bind fun _ h => b.map fun _ => mem_mul h
  | div _ _ a b => exact a.bind fun _ h => b.bind fun _ => encloses_div h
  | pow _ n a => exact a.bind fun _ h => encloses_pow h n
  | zpow _ k a => exact a.bind fun _ h => encloses_zpow h k
  | pi => exact .some mem_pi
  | exp _ a => exact a.bind fun _ => encloses_exp
  | log _ a => exact a.bind fun _ => encloses_log
  | sqrt _ a => exact a.map fun _ => mem_sqrt
  | rpow _ _ a b => exact a.bind fun _ h => b.bind fun _ => encloses_rpow h
  | sin _ a =>
    exact (a.map fun _ h => (mem_cosSin h).2).orElse
      (.some (mem_symmetric_one (Real.abs_sin_le_one _)))
  | cos _ a =>
    exact (a.map fun _ h => (mem_cosSin h).1).orElse
      (.some (mem_symmetric_one (Real.abs_cos_le_one _)))
  | tan _ a => exact a.bind fun _ => encloses_tan
  | cot _ a => exact a.bind fun _ => encloses_cot
  | arcsin _ a =>
    exact (a.bind fun _ => encloses_arcsin).orElse
      (.some (mem_half_pi (Real.neg_pi_div_two_le_arcsin _) (Real.arcsin_le_pi_div_two _)))
  | arccos _ a =>
    exact (a.bind fun _ => encloses_arccos).orElse
      (.some (mem_between mem_zero mem_pi (Real.arccos_nonneg _) (Real.arccos_le_pi _)))
  | arctan _ a =>
    exact (a.bind fun _ => encloses_arctan).orElse (.some (mem_half_pi
      (le_of_lt (Real.neg_pi_div_two_lt_arctan _)) (le_of_lt (Real.arctan_lt_pi_div_two _))))

/-- The signs of the members of an interval. -/
def Interval.signs {p : Nat} (a : Interval p) : Signs := ⟨a.lo < 0, a.lo ≤ 0 ∧ 0 ≤ a.hi, 0 < a.hi⟩

theorem Interval.has_signs {p : Nat} {a : Interval p} {x : ℝ} (h : x ∈ a) : a.signs.Has x where
  ifNeg k := decide_eq_true (Int.not_le.1 fun n => not_le.2 k (nonneg h n))
  ifZero k := decide_eq_true ⟨Int.not_lt.1 fun n => ne_of_gt (pos h n) k,
    Int.not_lt.1 fun n => ne_of_lt (negative h n) k⟩
  ifPos k := decide_eq_true (Int.not_le.1 fun n => not_le.2 k (nonpos h n))

/-- At one of the precisions, tried in turn, the enclosure has only signs of `s`. -/
def Expr.check (e : Expr) (ps : List Nat) (s : Signs) : Bool :=
  ps.any fun p => (e.enclose p).any (·.signs.le s)

/-- The sign of an expression, from its enclosure. Prove `h` by `decide +kernel`. -/
theorem has (atoms : RArray ℝ) (e : Expr) (ps : List Nat) (s : Signs) (h : e.check ps s = true) :
    Signs.Has s (e.denote atoms) := by
  simp only [Expr.check, List.any_eq_true, Option.any_eq_true] at h
  obtain ⟨p, -, a, eq, le⟩ := h
  exact (has_signs (e.encloses atoms p a eq)).mono s le

example (x : ℝ) : 0 < π - Real.exp (Real.sin x) :=
  (has (.leaf x) (.sub .pi (.exp (.sin (.atom 0)))) [64] ⟨false, false, true⟩
    (by decide +kernel)).pos rfl

end Eml.Enclosure
