module
public import EmlLean.Analysis

/-!
# Specification, part 3: functions beyond the calculator

A certificate may name these, although they are not among the 36 primitives.
-/

@[expose] public noncomputable section

namespace Eml.Real

/-- The cotangent. -/
def cot (x : ℝ) : ℝ := cos x / sin x

/-- The secant. -/
def sec (x : ℝ) : ℝ := 1 / cos x

/-- The cosecant. -/
def csc (x : ℝ) : ℝ := 1 / sin x

/-- The mean of two numbers. -/
def avg (x y : ℝ) : ℝ := (x + y) / 2

/-- The positive part. -/
def relu (x : ℝ) : ℝ := max x 0

/-- The smooth positive part. -/
def softplus (x : ℝ) : ℝ := log (1 + exp x)

end Eml.Real
