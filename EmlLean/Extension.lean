module

public import EmlLean.Analysis.Complex.Inverses
public import EmlLean.Spec.Complex
public import EmlLean.Spec.Extras

/-!
# The complex calculator extends the real one

* `Unary.complexDomain_ofReal`, `Binary.complexDomain_ofReal`: each complex domain contains the
  real one.
* `Unary.complexMeaning_ofReal`, `Binary.complexMeaning_ofReal`: the two meanings agree there.
* `Primitive.ComplexComputedBy.computedBy`: so a tree for a complex primitive serves the real one.
-/

public section

namespace Eml

open Complex

variable {x y : ℝ}

/-! ## Functions beyond the calculator -/

theorem Complex.ofReal_cot (x : ℝ) : (Real.cot x : ℂ) = cot x := by
  simp [Real.cot, cot, ofReal_sin, ofReal_cos]

theorem Complex.ofReal_sec (x : ℝ) : (Real.sec x : ℂ) = sec x := by simp [Real.sec, sec, ofReal_cos]

theorem Complex.ofReal_csc (x : ℝ) : (Real.csc x : ℂ) = csc x := by simp [Real.csc, csc, ofReal_sin]

theorem Complex.ofReal_avg (x y : ℝ) : (Real.avg x y : ℂ) = avg x y := by simp [Real.avg, avg]

theorem Complex.ofReal_softplus (x : ℝ) : (Real.softplus x : ℂ) = softplus x := by
  have : 0 < 1 + Real.exp x := by have := Real.exp_pos x; grind
  simp [Real.softplus, softplus, ofReal_log this, ofReal_exp]

/-! ## The primitives -/

theorem Unary.complexDomain_ofReal {f : Unary} (h : f.Domain x) : f.ComplexDomain x := by
  have := Real.exp_pos (-x)
  have := Real.cosh_pos x
  cases f <;>
    simp [Domain, ComplexDomain, Complex.ext_iff, ← ofReal_cos, ← ofReal_cosh, exp_re] at h ⊢ <;>
    grind

theorem Binary.complexDomain_ofReal {f : Binary} (h : f.Domain x y) : f.ComplexDomain x y := by
  cases f <;> simp [Domain, ComplexDomain, Complex.ext_iff] at h ⊢ <;> grind

theorem Unary.complexMeaning_ofReal {f : Unary} (h : f.Domain x) :
    f.complexMeaning x = f.meaning x := by
  cases f <;> simp only [Domain] at h <;>
    simp [meaning, complexMeaning, ofReal_exp, ofReal_log, ofReal_sqrt, ofReal_sigmoid, ofReal_sin,
      ofReal_cos, ofReal_tan, ofReal_arcsin, ofReal_arccos, ofReal_arctan, ofReal_sinh, ofReal_cosh,
      ofReal_tanh, ofReal_arsinh, ofReal_arcosh, ofReal_artanh, h]

theorem Binary.complexMeaning_ofReal {f : Binary} (h : f.Domain x y) :
    f.complexMeaning x y = f.meaning x y := by
  cases f
  case log => exact (ofReal_logb h.1 h.2.2).symm
  case pow => exact (ofReal_rpow (by grind [Domain]) y).symm
  all_goals simp [meaning, complexMeaning, Complex.avg, ofReal_hypot]

/-- A tree that is right on the complex domain is right on the real one. -/
theorem Primitive.ComplexComputedBy.computedBy {t : Term} :
    ∀ {p : Primitive}, p.ComplexComputedBy t → p.ComputedBy t
  | .x, h | .y, h => fun x y => h x y
  | .i, h | .constant _, h => h
  | .unary _, h => fun x k =>
    (h x (Unary.complexDomain_ofReal k)).trans (congrArg _ (Unary.complexMeaning_ofReal k))
  | .binary _, h => fun x y k =>
    (h x y (Binary.complexDomain_ofReal k)).trans (congrArg _ (Binary.complexMeaning_ofReal k))

end Eml
