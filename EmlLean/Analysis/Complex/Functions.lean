module

public import EmlLean.Analysis.Complex.Log

/-!
# The elementary functions of a complex variable

Each is written with `exp` and the principal `log`, which fixes its value on its cuts too. These are
the values that mpmath gives.

* `sq_sqrt`: `sqrt z` is a square root of `z`.
* `arsinh_arg_ne`, `arcosh_arg_ne`, `arcsin_arg_ne`: these three functions never take `log 0`.
-/

@[expose] public noncomputable section

namespace Eml.Complex

/-- The principal power `z ^ w`, with `0 ^ 0 = 1`. -/
def cpow (z w : ℂ) : ℂ := if z = 0 then (if w = 0 then 1 else 0) else exp (w * log z)

/-- The principal square root. -/
def sqrt (z : ℂ) : ℂ := if z = 0 then 0 else exp (log z / 2)

/-- The hyperbolic sine. -/
def sinh (z : ℂ) : ℂ := (exp z - exp (-z)) / 2

/-- The hyperbolic cosine. -/
def cosh (z : ℂ) : ℂ := (exp z + exp (-z)) / 2

/-- The hyperbolic tangent. -/
def tanh (z : ℂ) : ℂ := sinh z / cosh z

/-- The sine. -/
def sin (z : ℂ) : ℂ := (exp (I * z) - exp (-(I * z))) / (2 * I)

/-- The cosine. -/
def cos (z : ℂ) : ℂ := (exp (I * z) + exp (-(I * z))) / 2

/-- The tangent. -/
def tan (z : ℂ) : ℂ := sin z / cos z

/-- The cotangent. -/
def cot (z : ℂ) : ℂ := cos z / sin z

/-- The secant. -/
def sec (z : ℂ) : ℂ := 1 / cos z

/-- The cosecant. -/
def csc (z : ℂ) : ℂ := 1 / sin z

/-- The logistic function. -/
def sigmoid (z : ℂ) : ℂ := 1 / (1 + exp (-z))

/-- The smooth positive part, continued by the principal logarithm. -/
def softplus (z : ℂ) : ℂ := log (1 + exp z)

/-- The inverse hyperbolic sine. It is cut along the imaginary axis, beyond `I` and `-I`. -/
def arsinh (z : ℂ) : ℂ := log (z + sqrt (z ^ 2 + 1))

/-- The inverse hyperbolic cosine. It is cut along the real axis, below 1. -/
def arcosh (z : ℂ) : ℂ := log (z + sqrt (z + 1) * sqrt (z - 1))

/-- The inverse hyperbolic tangent. It is cut along the real axis, beyond 1 and -1. -/
def artanh (z : ℂ) : ℂ := (log (1 + z) - log (1 - z)) / 2

/-- The inverse sine. It is cut along the real axis, beyond 1 and -1. -/
def arcsin (z : ℂ) : ℂ := log (I * z + sqrt (1 - z ^ 2)) / I

/-- The inverse cosine. It is cut along the real axis, beyond 1 and -1. -/
def arccos (z : ℂ) : ℂ := ((π / 2 : ℝ) : ℂ) - arcsin z

/-- The inverse tangent. It is cut along the imaginary axis, beyond `I` and `-I`. -/
def arctan (z : ℂ) : ℂ := artanh (I * z) / I

/-- The logarithm of `z` to the base `b`. -/
def logb (b z : ℂ) : ℂ := log z / log b

/-- The mean of two numbers. -/
def avg (z w : ℂ) : ℂ := (z + w) / 2

/-- The principal root of the sum of two squares. -/
def hypot (z w : ℂ) : ℂ := sqrt (z ^ 2 + w ^ 2)

variable {z : ℂ}

@[simp] theorem sqrt_zero : sqrt 0 = 0 := if_pos rfl

theorem sqrt_of_ne_zero (h : z ≠ 0) : sqrt z = exp (log z / 2) := if_neg h

theorem cpow_of_ne_zero (h : z ≠ 0) (w : ℂ) : cpow z w = exp (w * log z) := if_neg h

theorem sq_sqrt (z : ℂ) : sqrt z ^ 2 = z := by
  by_cases h : z = 0
  · simp [h, pow_two]
  · rw [sqrt_of_ne_zero h, pow_two, ← exp_add, show ∀ u : ℂ, u / 2 + u / 2 = u by grind, exp_log h]

theorem log_ne_zero (h₀ : z ≠ 0) (h₁ : z ≠ 1) : log z ≠ 0 :=
  fun h => h₁ (by rw [← exp_log h₀, h, exp_zero])

theorem arsinh_arg_ne (z : ℂ) : z + sqrt (z ^ 2 + 1) ≠ 0 := by
  have := sq_sqrt (z ^ 2 + 1)
  grind

theorem arcosh_arg_ne (z : ℂ) : z + sqrt (z + 1) * sqrt (z - 1) ≠ 0 := by
  have := sq_sqrt (z + 1)
  have := sq_sqrt (z - 1)
  grind

theorem arcsin_arg_ne (z : ℂ) : I * z + sqrt (1 - z ^ 2) ≠ 0 := by
  have := sq_sqrt (1 - z ^ 2)
  have := I_mul_I
  grind

end Eml.Complex
