-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Rules

/-! # The identities, stated exactly as the rule table has them -/

namespace Eml

set_option linter.unusedVariables false

theorem Rewrites.sinh (x : ℝ) :
    Real.sinh x = (Real.exp (2 * x) - 1) / (2 * Real.exp x) :=
  Identities.sinh

theorem Rewrites.cosh (x : ℝ) :
    Real.cosh x = (Real.exp (2 * x) + 1) / (2 * Real.exp x) :=
  Identities.cosh

theorem Rewrites.tanh (x : ℝ) :
    Real.tanh x = 2 / (Real.exp (-2 * x) + 1) - 1 :=
  Identities.tanh

theorem Rewrites.sigmoid (x : ℝ) :
    Real.sigmoid x = 1 / (1 + Real.exp (-x)) :=
  Identities.sigmoid

theorem Rewrites.softplus (x : ℝ) :
    Real.softplus x = Real.log (1 + Real.exp x) :=
  Identities.softplus

theorem Rewrites.arsinh (x : ℝ) :
    Real.arsinh x = Real.log (x + Real.sqrt (x ^ 2 + 1)) :=
  Identities.arsinh

theorem Rewrites.arsinh_gives1 (x : ℝ) :
    0 < x + Real.sqrt (x ^ 2 + 1) :=
  (Identities.arsinh_gives)

theorem Rewrites.arcosh (x : ℝ) (h1 : 1 ≤ x) :
    Real.arcosh x = Real.log (x + Real.sqrt (x ^ 2 - 1)) :=
  Identities.arcosh h1

theorem Rewrites.arcosh_gives1 (x : ℝ) (h1 : 1 ≤ x) :
    0 ≤ x ^ 2 - 1 :=
  (Identities.arcosh_gives h1).1

theorem Rewrites.arcosh_gives2 (x : ℝ) (h1 : 1 ≤ x) :
    0 < x + Real.sqrt (x ^ 2 - 1) :=
  (Identities.arcosh_gives h1).2

theorem Rewrites.artanh (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    Real.artanh x = (Real.log (1 + x) - Real.log (1 - x)) / 2 :=
  Identities.artanh h1 h2

theorem Rewrites.logb (x : ℝ) (y : ℝ) (h1 : 0 < x) (h2 : x ≠ 1) :
    Real.logb x y = Real.log y / Real.log x :=
  Identities.logb h1 h2

theorem Rewrites.logb_gives1 (x : ℝ) (y : ℝ) (h1 : 0 < x) (h2 : x ≠ 1) :
    Real.log x ≠ 0 :=
  (Identities.logb_gives h1 h2)

theorem Rewrites.sec (x : ℝ) :
    Real.sec x = 1 / Real.cos x :=
  Identities.sec

theorem Rewrites.csc (x : ℝ) :
    Real.csc x = 1 / Real.sin x :=
  Identities.csc

theorem Rewrites.hypot (x : ℝ) (y : ℝ) :
    Real.hypot x y = Real.sqrt (x ^ 2 + y ^ 2) :=
  Identities.hypot

theorem Rewrites.avg (x : ℝ) (y : ℝ) :
    Real.avg x y = (x + y) / 2 :=
  Identities.avg

theorem Rewrites.abs (x : ℝ) :
    Real.abs x = Real.sqrt (x ^ 2) :=
  Identities.abs

theorem Rewrites.relu (x : ℝ) :
    Real.relu x = (x + Real.abs x) / 2 :=
  Identities.relu

theorem Rewrites.max (x : ℝ) (y : ℝ) :
    max x y = (x + y + Real.abs (x - y)) / 2 :=
  Identities.max

theorem Rewrites.min (x : ℝ) (y : ℝ) :
    min x y = (x + y - Real.abs (x - y)) / 2 :=
  Identities.min

theorem Rewrites.exp_at_zero (x : ℝ) (h1 : x = 0) :
    Real.exp x = 1 :=
  Identities.exp_at_zero h1

theorem Rewrites.log_at_one (x : ℝ) (h1 : x = 1) :
    Real.log x = 0 :=
  Identities.log_at_one h1

theorem Rewrites.sin_at_zero (x : ℝ) (h1 : x = 0) :
    Real.sin x = 0 :=
  Identities.sin_at_zero h1

theorem Rewrites.cos_at_zero (x : ℝ) (h1 : x = 0) :
    Real.cos x = 1 :=
  Identities.cos_at_zero h1

theorem Rewrites.tan_at_zero (x : ℝ) (h1 : x = 0) :
    Real.tan x = 0 :=
  Identities.tan_at_zero h1

theorem Rewrites.arcsin_at_zero (x : ℝ) (h1 : x = 0) :
    Real.arcsin x = 0 :=
  Identities.arcsin_at_zero h1

theorem Rewrites.arcsin_at_one (x : ℝ) (h1 : x = 1) :
    Real.arcsin x = π / 2 :=
  Identities.arcsin_at_one h1

theorem Rewrites.arccos_at_zero (x : ℝ) (h1 : x = 0) :
    Real.arccos x = π / 2 :=
  Identities.arccos_at_zero h1

theorem Rewrites.arccos_at_one (x : ℝ) (h1 : x = 1) :
    Real.arccos x = 0 :=
  Identities.arccos_at_one h1

theorem Rewrites.arccos_at_minus_one (x : ℝ) (h1 : x = -1) :
    Real.arccos x = π :=
  Identities.arccos_at_minus_one h1

theorem Rewrites.arctan_at_zero (x : ℝ) (h1 : x = 0) :
    Real.arctan x = 0 :=
  Identities.arctan_at_zero h1

theorem Rewrites.arctan_at_one (x : ℝ) (h1 : x = 1) :
    Real.arctan x = π / 4 :=
  Identities.arctan_at_one h1

theorem Rewrites.exp_log (x : ℝ) (h1 : 0 < x) :
    Real.exp (Real.log x) = x :=
  Identities.exp_log h1

theorem Rewrites.log_exp (x : ℝ) :
    Real.log (Real.exp x) = x :=
  Identities.log_exp

theorem Rewrites.log_ratio (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x / y) (h2 : 0 < k) (h3 : 0 < x + y) :
    Real.log k = Real.log x - Real.log y :=
  Identities.log_ratio h1 h2 h3

theorem Rewrites.log_ratio_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x / y) (h2 : 0 < k) (h3 : 0 < x + y) :
    0 < x :=
  (Identities.log_ratio_gives h1 h2 h3).1

theorem Rewrites.log_ratio_gives2 (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x / y) (h2 : 0 < k) (h3 : 0 < x + y) :
    0 < y :=
  (Identities.log_ratio_gives h1 h2 h3).2

theorem Rewrites.sqrt_square (x : ℝ) (y : ℝ) (h1 : 0 ≤ y) (h2 : x = y ^ 2) :
    Real.sqrt x = y :=
  Identities.sqrt_square h1 h2

theorem Rewrites.square_sqrt (x : ℝ) (h1 : 0 ≤ x) :
    Real.sqrt x ^ 2 = x :=
  Identities.square_sqrt h1

theorem Rewrites.sqrt_positive (x : ℝ) (h1 : 0 < x) :
    Real.sqrt x = Real.exp (Real.log x / 2) :=
  Identities.sqrt_positive h1

theorem Rewrites.rpow_positive (x : ℝ) (y : ℝ) (h1 : 0 < x) :
    Real.rpow x y = Real.exp (y * Real.log x) :=
  Identities.rpow_positive h1

theorem Rewrites.rpow_of_zero (x : ℝ) (y : ℝ) (h1 : x = 0) (h2 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    Real.rpow x y = 0 :=
  Identities.rpow_of_zero h1 h2

theorem Rewrites.rpow_of_zero_gives1 (x : ℝ) (y : ℝ) (h1 : x = 0) (h2 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    0 < y :=
  (Identities.rpow_of_zero_gives h1 h2)

theorem Rewrites.rpow_halves (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : k = 2 * y) (h3 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    Real.rpow x y = Real.sqrt x ^ n :=
  Identities.rpow_halves h1 h2 h3

theorem Rewrites.arc_root (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    Real.sqrt (1 - x ^ 2) = Real.sqrt (1 - x ^ 2) :=
  Identities.arc_root h1 h2

theorem Rewrites.arc_root_gives1 (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    0 ≤ 1 - x ^ 2 :=
  (Identities.arc_root_gives h1 h2)

theorem Rewrites.sin_turns (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : x = y + 2 * k * π) :
    Real.sin x = Real.sin y :=
  Identities.sin_turns h1 h2

theorem Rewrites.cos_turns (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : x = y + 2 * k * π) :
    Real.cos x = Real.cos y :=
  Identities.cos_turns h1 h2

theorem Rewrites.sin_quarter (x : ℝ) (y : ℝ) (h1 : x = y + π / 2) :
    Real.sin x = Real.cos y :=
  Identities.sin_quarter h1

theorem Rewrites.cos_quarter (x : ℝ) (y : ℝ) (h1 : x = y + π / 2) :
    Real.cos x = -Real.sin y :=
  Identities.cos_quarter h1

theorem Rewrites.sin_squared (x : ℝ) :
    Real.sin x ^ 2 = (1 - Real.cos (2 * x)) / 2 :=
  Identities.sin_squared

theorem Rewrites.sin_cos (x : ℝ) :
    Real.sin x * Real.cos x = Real.sin (2 * x) / 2 :=
  Identities.sin_cos

theorem Rewrites.sqrt_mul (x : ℝ) (y : ℝ) (h1 : 0 ≤ x) (h2 : 0 ≤ y) :
    Real.sqrt x * Real.sqrt y = Real.sqrt (x * y) :=
  Identities.sqrt_mul h1 h2

theorem Rewrites.sqrt_mul_gives1 (x : ℝ) (y : ℝ) (h1 : 0 ≤ x) (h2 : 0 ≤ y) :
    0 ≤ x * y :=
  (Identities.sqrt_mul_gives h1 h2)

theorem Rewrites.common_factor (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (v : ℝ) (h1 : u = k * x) (h2 : v = k * y) :
    u + v = k * (x + y) :=
  Identities.common_factor h1 h2

theorem Rewrites.sin_by_tan (x : ℝ) (h1 : Real.cos x ≠ 0) :
    Real.sin x = Real.tan x * Real.cos x :=
  Identities.sin_by_tan h1

theorem Rewrites.cos_by_cot (x : ℝ) (h1 : Real.sin x ≠ 0) :
    Real.cos x = Real.cot x * Real.sin x :=
  Identities.cos_by_cot h1

theorem Rewrites.exp_by_sinh (x : ℝ) (y : ℝ) (k : ℝ) (h1 : y = -x) :
    k * Real.exp y = k * Real.exp x - 2 * k * Real.sinh x :=
  Identities.exp_by_sinh h1

theorem Rewrites.exp_by_cosh (x : ℝ) (y : ℝ) (k : ℝ) (h1 : y = -x) :
    k * Real.exp y = 2 * k * Real.cosh x - k * Real.exp x :=
  Identities.exp_by_cosh h1

theorem Rewrites.arcsin_by_arccos (x : ℝ) (k : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    k * Real.arcsin x = k * π / 2 - k * Real.arccos x :=
  Identities.arcsin_by_arccos h1 h2

theorem Rewrites.expm1_by_tanh (x : ℝ) (y : ℝ) (h1 : y = Real.exp x - 1) :
    y = Real.tanh (x / 2) * (Real.exp x + 1) :=
  Identities.expm1_by_tanh h1

theorem Rewrites.logistic (x : ℝ) (y : ℝ) (h1 : y = Real.exp x + 1) :
    y = (Real.exp (-x) + 1) / Real.exp (-x) :=
  Identities.logistic h1

theorem Rewrites.tan_as_ratio (x : ℝ) :
    Real.tan x = Real.sin x / Real.cos x :=
  Identities.tan_as_ratio

theorem Rewrites.cot_as_ratio (x : ℝ) :
    Real.cot x = Real.cos x / Real.sin x :=
  Identities.cot_as_ratio

theorem Rewrites.arccos_by_arcsin (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    Real.arccos x = π / 2 - Real.arcsin x :=
  Identities.arccos_by_arcsin h1 h2

theorem Rewrites.sin_odd (x : ℝ) (y : ℝ) (h1 : y = -x) :
    Real.sin x = -Real.sin y :=
  Identities.sin_odd h1

theorem Rewrites.cos_even (x : ℝ) (y : ℝ) (h1 : y = -x) :
    Real.cos x = Real.cos y :=
  Identities.cos_even h1

theorem Rewrites.arctan_odd (x : ℝ) (y : ℝ) (h1 : y = -x) :
    Real.arctan x = -Real.arctan y :=
  Identities.arctan_odd h1

theorem Rewrites.arcsin_odd (x : ℝ) (y : ℝ) (h1 : y = -x) (h2 : -1 ≤ x) (h3 : x ≤ 1) :
    Real.arcsin x = -Real.arcsin y :=
  Identities.arcsin_odd h1 h2 h3

theorem Rewrites.exp_of_sum (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x + y) :
    Real.exp k = Real.exp x * Real.exp y :=
  Identities.exp_of_sum h1

theorem Rewrites.exp_of_multiple (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : y = k * x) :
    Real.exp y = Real.exp x ^ n :=
  Identities.exp_of_multiple h1 h2

theorem Rewrites.power_of_exp (x : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) :
    Real.exp x ^ n = Real.exp (k * x) :=
  Identities.power_of_exp h1

theorem Rewrites.log_of_product (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x * y) (h2 : 0 < k) (h3 : 0 < x) :
    Real.log k = Real.log x + Real.log y :=
  Identities.log_of_product h1 h2 h3

theorem Rewrites.log_of_product_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x * y) (h2 : 0 < k) (h3 : 0 < x) :
    0 < y :=
  (Identities.log_of_product_gives h1 h2 h3)

theorem Rewrites.log_of_inverse (x : ℝ) (k : ℝ) (h1 : k = 1 / x) (h2 : 0 < k) :
    Real.log k = -Real.log x :=
  Identities.log_of_inverse h1 h2

theorem Rewrites.log_of_inverse_gives1 (x : ℝ) (k : ℝ) (h1 : k = 1 / x) (h2 : 0 < k) :
    0 < x :=
  (Identities.log_of_inverse_gives h1 h2)

theorem Rewrites.solve (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (x - y)) (h2 : k = 0) (h3 : u ≠ 0) :
    x = y :=
  Identities.solve h1 h2 h3

theorem Rewrites.solve_log (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.log x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < x) :
    Real.log x = y :=
  Identities.solve_log h1 h2 h3 h4

theorem Rewrites.solve_log_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.log x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < x) :
    x - Real.exp y = 0 :=
  (Identities.solve_log_gives h1 h2 h3 h4)

theorem Rewrites.solve_exp (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.exp x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < y) :
    Real.exp x = y :=
  Identities.solve_exp h1 h2 h3 h4

theorem Rewrites.solve_exp_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.exp x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < y) :
    x - Real.log y = 0 :=
  (Identities.solve_exp_gives h1 h2 h3 h4)

theorem Rewrites.within_strip (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    x = x :=
  Identities.within_strip h1 h2

theorem Rewrites.within_strip_gives1 (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    -π < x :=
  (Identities.within_strip_gives h1 h2).1

theorem Rewrites.within_strip_gives2 (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    x ≤ π :=
  (Identities.within_strip_gives h1 h2).2

end Eml
