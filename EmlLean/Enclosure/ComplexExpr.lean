module

public import EmlLean.Enclosure.ComplexFunctions
public import EmlLean.Enclosure.Expr

/-!
# Enclosures of complex expressions

A `ComplexExpr` is the syntax of a complex constant, and `ComplexExpr.enclose` computes a box around
its value.

* `ComplexExpr.encloses`: the box contains the value.
* `ComplexExpr.ne`: so the kernel can tell two constants apart.
-/

@[expose] public section

namespace Eml.Enclosure

open Box

/-- The syntax of an elementary complex constant. -/
inductive ComplexExpr
  /-- A real constant. -/
  | real (e : Expr)
  /-- `Complex.I`. -/
  | i
  /-- `a + b`. -/
  | add (a b : ComplexExpr)
  /-- `a - b`. -/
  | sub (a b : ComplexExpr)
  /-- `-a`. -/
  | neg (a : ComplexExpr)
  /-- `a * b`. -/
  | mul (a b : ComplexExpr)
  /-- `a / b`. -/
  | div (a b : ComplexExpr)
  /-- `a ^ n`, with a natural exponent. -/
  | pow (a : ComplexExpr) (n : Nat)
  /-- `a ^ k`, with an integer exponent. -/
  | zpow (a : ComplexExpr) (k : Int)
  /-- `Complex.exp a`. -/
  | exp (a : ComplexExpr)
  /-- `Complex.log a`. -/
  | log (a : ComplexExpr)
  /-- `Complex.sqrt a`. -/
  | sqrt (a : ComplexExpr)
  /-- `Complex.sinh a`. -/
  | sinh (a : ComplexExpr)
  /-- `Complex.cosh a`. -/
  | cosh (a : ComplexExpr)
  /-- `Complex.tanh a`. -/
  | tanh (a : ComplexExpr)
  /-- `Complex.sin a`. -/
  | sin (a : ComplexExpr)
  /-- `Complex.cos a`. -/
  | cos (a : ComplexExpr)
  /-- `Complex.tan a`. -/
  | tan (a : ComplexExpr)
  /-- `Complex.cot a`. -/
  | cot (a : ComplexExpr)
  /-- `Complex.sec a`. -/
  | sec (a : ComplexExpr)
  /-- `Complex.csc a`. -/
  | csc (a : ComplexExpr)
  /-- `Complex.sigmoid a`. -/
  | sigmoid (a : ComplexExpr)
  /-- `Complex.softplus a`. -/
  | softplus (a : ComplexExpr)
  /-- `Complex.arsinh a`. -/
  | arsinh (a : ComplexExpr)
  /-- `Complex.arcosh a`. -/
  | arcosh (a : ComplexExpr)
  /-- `Complex.artanh a`. -/
  | artanh (a : ComplexExpr)
  /-- `Complex.arcsin a`. -/
  | arcsin (a : ComplexExpr)
  /-- `Complex.arccos a`. -/
  | arccos (a : ComplexExpr)
  /-- `Complex.arctan a`. -/
  | arctan (a : ComplexExpr)
  /-- `Complex.cpow a b`. -/
  | cpow (a b : ComplexExpr)
  /-- `Complex.logb a b`. -/
  | logb (a b : ComplexExpr)
  /-- `Complex.avg a b`. -/
  | avg (a b : ComplexExpr)
  /-- `Complex.hypot a b`. -/
  | hypot (a b : ComplexExpr)

namespace ComplexExpr

/-- The value of the expression. Like `Expr.denote`, it is a bare recursor. -/
noncomputable abbrev denote (e : ComplexExpr) : ℂ :=
  e.rec (real := fun e => (e.denote (.leaf 0) : ℝ)) (i := Complex.I)
    (add := fun _ _ a b => a + b) (sub := fun _ _ a b => a - b) (neg := fun _ a => -a)
    (mul := fun _ _ a b => a * b) (div := fun _ _ a b => a / b)
    (pow := fun _ n a => a ^ n) (zpow := fun _ k a => a ^ k)
    (exp := fun _ => Complex.exp) (log := fun _ => Complex.log)
    (sqrt := fun _ => Complex.sqrt) (sinh := fun _ => Complex.sinh)
    (cosh := fun _ => Complex.cosh) (tanh := fun _ => Complex.tanh)
    (sin := fun _ => Complex.sin) (cos := fun _ => Complex.cos)
    (tan := fun _ => Complex.tan) (cot := fun _ => Complex.cot)
    (sec := fun _ => Complex.sec) (csc := fun _ => Complex.csc)
    (sigmoid := fun _ => Complex.sigmoid) (softplus := fun _ => Complex.softplus)
    (arsinh := fun _ => Complex.arsinh) (arcosh := fun _ => Complex.arcosh)
    (artanh := fun _ => Complex.artanh) (arcsin := fun _ => Complex.arcsin)
    (arccos := fun _ => Complex.arccos) (arctan := fun _ => Complex.arctan)
    (cpow := fun _ _ => Complex.cpow) (logb := fun _ _ => Complex.logb)
    (avg := fun _ _ => Complex.avg) (hypot := fun _ _ => Complex.hypot)

/-- A box around the value of the expression. -/
def enclose (p : Nat) : ComplexExpr → Option (Box p)
  | real e => (e.enclose p).map .real
  | i => some ⟨.point 0, 1⟩
  | add a b => (a.enclose p).bind fun a => (b.enclose p).map (a + ·)
  | sub a b => (a.enclose p).bind fun a => (b.enclose p).map (a - ·)
  | neg a => (a.enclose p).map (-·)
  | mul a b => (a.enclose p).bind fun a => (b.enclose p).map (a * ·)
  | div a b => (a.enclose p).bind fun a => (b.enclose p).bind a.div
  | pow a n => (a.enclose p).bind (·.pow n)
  | zpow a k => (a.enclose p).bind (·.zpow k)
  | exp a => (a.enclose p).bind Box.exp
  | log a => (a.enclose p).bind Box.log
  | sqrt a => (a.enclose p).bind Box.sqrt
  | sinh a => (a.enclose p).bind Box.sinh
  | cosh a => (a.enclose p).bind Box.cosh
  | tanh a => (a.enclose p).bind fun a => a.sinh.bind fun s => a.cosh.bind s.div
  | sin a => (a.enclose p).bind Box.sin
  | cos a => (a.enclose p).bind Box.cos
  | tan a => (a.enclose p).bind fun a => a.sin.bind fun s => a.cos.bind s.div
  | cot a => (a.enclose p).bind fun a => a.cos.bind fun c => a.sin.bind c.div
  | sec a => (a.enclose p).bind fun a => a.cos.bind (Box.div 1)
  | csc a => (a.enclose p).bind fun a => a.sin.bind (Box.div 1)
  | sigmoid a => (a.enclose p).bind fun a => (-a).exp.bind fun e => Box.div 1 (1 + e)
  | softplus a => (a.enclose p).bind fun a => a.exp.bind fun e => (1 + e).log
  | arsinh a => (a.enclose p).bind Box.arsinh
  | arcosh a => (a.enclose p).bind Box.arcosh
  | artanh a => (a.enclose p).bind Box.artanh
  | arcsin a => (a.enclose p).bind Box.arcsin
  | arccos a => (a.enclose p).bind fun a => a.arcsin.map (Box.real Interval.pi.half - ·)
  | arctan a => (a.enclose p).bind Box.arctan
  | cpow a b => (a.enclose p).bind fun a => (b.enclose p).bind a.cpow
  | logb a b => ((b.enclose p).bind Box.log).bind fun l => ((a.enclose p).bind Box.log).bind l.div
  | avg a b => (a.enclose p).bind fun a => (b.enclose p).map fun b => (a + b).half
  | hypot a b => (a.enclose p).bind fun a => (b.enclose p).bind fun b => (a * a + b * b).sqrt

/-- The enclosure of an expression contains its value. -/
theorem encloses (p : Nat) (e : ComplexExpr) : Encloses (e.enclose p) e.denote := by
  induction e with
  | real e => exact (e.encloses _ p).map fun _ => mem_real
  | i => exact .some ⟨Interval.mem_zero, Interval.mem_ofNat 1⟩
  | add _ _ a b => exact a.bind fun _ h => b.map fun _ => mem_add h
  | sub _ _ a b => exact a.bind fun _ h => b.map fun _ => mem_sub h
  | neg _ a => exact a.map fun _ => mem_neg
  | mul _ _ a b => exact a.bind fun _ h => b.map fun _ => mem_mul h
  | div _ _ a b => exact a.bind fun _ h => b.bind fun _ => encloses_div h
  | pow _ n a => exact a.bind fun _ h => encloses_pow h n
  | zpow _ k a => exact a.bind fun _ h => encloses_zpow h k
  | exp _ a => exact a.bind fun _ => encloses_exp
  | log _ a => exact a.bind fun _ => encloses_log
  | sqrt _ a => exact a.bind fun _ => encloses_sqrt
  | sinh _ a => exact a.bind fun _ => encloses_sinh
  | cosh _ a => exact a.bind fun _ => encloses_cosh
  | tanh _ a =>
    exact a.bind fun _ h => (encloses_sinh h).bind fun _ s =>
      (encloses_cosh h).bind fun _ => encloses_div s
  | sin _ a => exact a.bind fun _ => encloses_sin
  | cos _ a => exact a.bind fun _ => encloses_cos
  | tan _ a =>
    exact a.bind fun _ h => (encloses_sin h).bind fun _ s =>
      (encloses_cos h).bind fun _ => encloses_div s
  | cot _ a =>
    exact a.bind fun _ h => (encloses_cos h).bind fun _ c =>
      (encloses_sin h).bind fun _ => encloses_div c
  | sec _ a => exact a.bind fun _ h => (encloses_cos h).bind fun _ => encloses_div mem_one
  | csc _ a => exact a.bind fun _ h => (encloses_sin h).bind fun _ => encloses_div mem_one
  | sigmoid _ a =>
    exact a.bind fun _ h => (encloses_exp (mem_neg h)).bind fun _ e =>
      encloses_div mem_one (mem_add mem_one e)
  | softplus _ a =>
    exact a.bind fun _ h => (encloses_exp h).bind fun _ e => encloses_log (mem_add mem_one e)
  | arsinh _ a => exact a.bind fun _ => encloses_arsinh
  | arcosh _ a => exact a.bind fun _ => encloses_arcosh
  | artanh _ a => exact a.bind fun _ => encloses_artanh
  | arcsin _ a => exact a.bind fun _ => encloses_arcsin
  | arccos _ a =>
    exact a.bind fun _ h => (encloses_arcsin h).map fun _ =>
      mem_sub (mem_real (Interval.mem_half Interval.mem_pi))
  | arctan _ a => exact a.bind fun _ => encloses_arctan
  | cpow _ _ a b => exact a.bind fun _ h => b.bind fun _ => encloses_cpow h
  | logb _ _ a b =>
    exact (b.bind fun _ => encloses_log).bind fun _ h =>
      (a.bind fun _ => encloses_log).bind fun _ => encloses_div h
  | avg _ _ a b => exact a.bind fun _ h => b.map fun _ k => mem_half (mem_add h k)
  | hypot _ _ a b =>
    exact a.bind fun _ h => b.bind fun _ k => encloses_sqrt (mem_add (mem_sqr h) (mem_sqr k))

/-- At one of the precisions, tried in turn, the enclosure of the difference misses 0. -/
def apart (a b : ComplexExpr) (ps : List Nat) : Bool :=
  ps.any fun p => ((a.sub b).enclose p).any nonzero

/-- Two constants differ, by their enclosures. Prove `h` by `decide +kernel`. -/
theorem ne (a b : ComplexExpr) (ps : List Nat) (h : a.apart b ps = true) : a.denote ≠ b.denote := by
  simp only [apart, List.any_eq_true, Option.any_eq_true] at h
  obtain ⟨p, -, box, eq, misses⟩ := h
  exact fun same => ne_zero ((a.sub b).encloses p box eq) misses
    (show a.denote - b.denote = 0 by rw [same, sub_self])

example : Complex.arcsin ((2 : ℝ) : ℂ) + Complex.I ≠ 1 :=
  ne (.add (.arcsin (.real (.nat 2))) .i) (.real (.nat 1)) [64] (by decide +kernel)

end ComplexExpr

end Eml.Enclosure
