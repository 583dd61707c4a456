module

public import EmlLean.Analysis.Complex.Log
public import EmlLean.Analysis.Real.Hyperbolic

/-!
# The analysis

ℝ, ℂ and the elementary functions, constructed from core's `Rat`. What pins each down:

* ℝ is an ordered field with least upper bounds: `Real.exists_isLUB`.
* `Complex.exp` is the sum of its series: `Complex.tendsto_expSum`. `Real.exp`, `Real.sin` and
  `Real.cos` are its parts: `Complex.ofReal_exp`, `Complex.exp_mul_I`.
* π is the least positive zero of the sine: `Real.sin_pi`, `Real.sin_pos_of_pos_of_lt_pi`.
* `Complex.log` inverts `exp` on the strip `-π < im ≤ π`: `Complex.exp_log`, `Complex.log_exp`.
* `sqrt`, `log` and the six inverse functions invert their functions: `Real.sq_sqrt`,
  `Real.exp_log`, `Real.sin_arcsin`, `Real.arcsin_sin`, and so on.
-/
