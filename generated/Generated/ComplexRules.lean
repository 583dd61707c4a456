-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Rules.Complex
import Generated.Rules

/-! # The rule table: each rule's tree and theorem, then each identity -/

namespace Eml

open Facts

set_option linter.unusedVariables false

/-- The tree of `Rules.complex_rpow`, of size 15 when each hole is a leaf. -/
def Trees.complex_rpow (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml .one (.eml (.eml b (.eml a c)) .one)) .one) .one)

theorem Rules.complex_rpow {point : List ℂ} {a b c : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .log (0 : ℂ))
    (hb : Yields point b .logflog w)
    (hc : Yields point c .val z)
    (h1 : w ≠ 0)
    : Yields point (Trees.complex_rpow a b c) .log (Complex.cpow z w) :=
  Gates.complex_rpow ha hb hc h1

/-- The tree of `Rules.complex_ipow`, of size 15 when each hole is a leaf. -/
def Trees.complex_ipow (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml .one (.eml (.eml b (.eml a c)) .one)) .one) .one)

theorem Rules.complex_ipow {point : List ℂ} {a b c : Term} {k : ℝ} {z : ℂ} {n : Int}
    (ha : Yields point a .log (0 : ℂ))
    (hb : Yields point b .logflog (k : ℂ))
    (hc : Yields point c .val z)
    (h1 : k = (n : ℝ))
    (h2 : 0 < k)
    : Yields point (Trees.complex_ipow a b c) .log (z ^ n) :=
  Gates.complex_ipow ha hb hc h1 h2

/-- The tree of `Rules.complex_pow_or_one`, of size 17 when each hole is a leaf. -/
def Trees.complex_pow_or_one (a b c : Term) : Term :=
  .eml .one (.eml (.eml (.eml .one (.eml (.eml .one (.eml .one (.eml a c))) .one)) b) .one)

theorem Rules.complex_pow_or_one {point : List ℂ} {a b c : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .log (0 : ℂ))
    (hb : Yields point b .val (-w))
    (hc : Yields point c .val z)
    : Yields point (Trees.complex_pow_or_one a b c) .loglog (Complex.powOrOne z w) :=
  Gates.complex_pow_or_one ha hb hc

theorem Rewrites.complex_add (z : ℂ) (w : ℂ) :
    (z + w) = (-(-z - w)) :=
  Identities.complex_add

theorem Rewrites.complex_add_comm (z : ℂ) (w : ℂ) :
    (z + w) = (w + z) :=
  Identities.complex_add_comm

theorem Rewrites.complex_add_real (x : ℝ) (z : ℂ) :
    (z + (x : ℂ)) = (z - ((-x : ℝ) : ℂ)) :=
  Identities.complex_add_real

theorem Rewrites.complex_arccos (z : ℂ) :
    (Complex.arccos z) = (((π / 2 : ℝ) : ℂ) - Complex.arcsin z) :=
  Identities.complex_arccos

theorem Rewrites.complex_arcosh (z : ℂ) :
    (Complex.arcosh z) = (Complex.log (z + Complex.sqrt (z + (1 : ℂ)) * Complex.sqrt (z - (1 : ℂ)))) :=
  Identities.complex_arcosh

theorem Rewrites.complex_arcosh_gives1 (z : ℂ) :
    z + Complex.sqrt (z + (1 : ℂ)) * Complex.sqrt (z - (1 : ℂ)) ≠ 0 :=
  (Identities.complex_arcosh_gives)

theorem Rewrites.complex_arcsin (z : ℂ) :
    (Complex.arcsin z) = (Complex.log (Complex.I * z + Complex.sqrt ((1 : ℂ) - z ^ 2)) / Complex.I) :=
  Identities.complex_arcsin

theorem Rewrites.complex_arcsin_gives1 (z : ℂ) :
    Complex.I * z + Complex.sqrt ((1 : ℂ) - z ^ 2) ≠ 0 :=
  (Identities.complex_arcsin_gives)

theorem Rewrites.complex_arctan (z : ℂ) (h1 : z ≠ Complex.I) (h2 : z ≠ -Complex.I) :
    (Complex.arctan z) = (Complex.artanh (Complex.I * z) / Complex.I) :=
  Identities.complex_arctan h1 h2

theorem Rewrites.complex_arctan_gives1 (z : ℂ) (h1 : z ≠ Complex.I) (h2 : z ≠ -Complex.I) :
    Complex.I * z ≠ (1 : ℂ) :=
  (Identities.complex_arctan_gives h1 h2).1

theorem Rewrites.complex_arctan_gives2 (z : ℂ) (h1 : z ≠ Complex.I) (h2 : z ≠ -Complex.I) :
    Complex.I * z ≠ ((-1 : ℝ) : ℂ) :=
  (Identities.complex_arctan_gives h1 h2).2

theorem Rewrites.complex_arsinh (z : ℂ) :
    (Complex.arsinh z) = (Complex.log (z + Complex.sqrt (z ^ 2 + (1 : ℂ)))) :=
  Identities.complex_arsinh

theorem Rewrites.complex_arsinh_gives1 (z : ℂ) :
    z + Complex.sqrt (z ^ 2 + (1 : ℂ)) ≠ 0 :=
  (Identities.complex_arsinh_gives)

theorem Rewrites.complex_artanh (z : ℂ) (h1 : z ≠ (1 : ℂ)) (h2 : z ≠ ((-1 : ℝ) : ℂ)) :
    (Complex.artanh z) = ((Complex.log ((1 : ℂ) + z) - Complex.log ((1 : ℂ) - z)) / (2 : ℂ)) :=
  Identities.complex_artanh h1 h2

theorem Rewrites.complex_artanh_gives1 (z : ℂ) (h1 : z ≠ (1 : ℂ)) (h2 : z ≠ ((-1 : ℝ) : ℂ)) :
    (1 : ℂ) + z ≠ 0 :=
  (Identities.complex_artanh_gives h1 h2).1

theorem Rewrites.complex_artanh_gives2 (z : ℂ) (h1 : z ≠ (1 : ℂ)) (h2 : z ≠ ((-1 : ℝ) : ℂ)) :
    (1 : ℂ) - z ≠ 0 :=
  (Identities.complex_artanh_gives h1 h2).2

theorem Rewrites.complex_avg (z : ℂ) (w : ℂ) :
    (Complex.avg z w) = ((z + w) / (2 : ℂ)) :=
  Identities.complex_avg

theorem Rewrites.complex_cos (z : ℂ) :
    (Complex.cos z) = (Complex.cosh (Complex.I * z)) :=
  Identities.complex_cos

theorem Rewrites.complex_cosh (z : ℂ) :
    (Complex.cosh z) = ((Complex.exp ((2 : ℂ) * z) + (1 : ℂ)) / ((2 : ℂ) * Complex.exp z)) :=
  Identities.complex_cosh

theorem Rewrites.complex_cot (z : ℂ) (h1 : Complex.sin z ≠ 0) :
    (Complex.cot z) = (Complex.cos z / Complex.sin z) :=
  Identities.complex_cot h1

theorem Rewrites.complex_csc (z : ℂ) (h1 : Complex.sin z ≠ 0) :
    (Complex.csc z) = ((1 : ℂ) / Complex.sin z) :=
  Identities.complex_csc h1

theorem Rewrites.complex_hypot (z : ℂ) (w : ℂ) :
    (Complex.hypot z w) = (Complex.sqrt (z ^ 2 + w ^ 2)) :=
  Identities.complex_hypot

theorem Rewrites.complex_log (z : ℂ) (h1 : z ≠ 0) :
    (Complex.log z) = (-((0 : ℂ) - Complex.log z)) :=
  Identities.complex_log h1

theorem Rewrites.complex_logb (z : ℂ) (w : ℂ) (h1 : z ≠ 0) (h2 : z ≠ (1 : ℂ)) (h3 : w ≠ 0) :
    (Complex.logb z w) = (Complex.log w / Complex.log z) :=
  Identities.complex_logb h1 h2 h3

theorem Rewrites.complex_logb_gives1 (z : ℂ) (w : ℂ) (h1 : z ≠ 0) (h2 : z ≠ (1 : ℂ)) (h3 : w ≠ 0) :
    Complex.log z ≠ 0 :=
  (Identities.complex_logb_gives h1 h2 h3)

theorem Rewrites.complex_neg (z : ℂ) :
    (-z) = (((-1 : ℝ) : ℂ) * z) :=
  Identities.complex_neg

theorem Rewrites.complex_pow (z : ℂ) (w : ℂ) :
    (Complex.cpow z w) = (Complex.powOrOne z w * ((z / Complex.powOrOne z (1 : ℂ) - (1 : ℂ)) * (((w - (1 : ℂ)) * ((1 : ℂ) - z / Complex.powOrOne z (1 : ℂ)) + (1 : ℂ)) / Complex.powOrOne ((w - (1 : ℂ)) * ((1 : ℂ) - z / Complex.powOrOne z (1 : ℂ)) + (1 : ℂ)) (1 : ℂ)) + (1 : ℂ))) :=
  Identities.complex_pow

theorem Rewrites.complex_pow_of_ne (z : ℂ) (w : ℂ) (h1 : z ≠ 0) :
    (Complex.cpow z w) = (Complex.exp (w * Complex.log z)) :=
  Identities.complex_pow_of_ne h1

theorem Rewrites.complex_pow_one (z : ℂ) :
    (z ^ 1) = z :=
  Identities.complex_pow_one

theorem Rewrites.complex_pow_two (z : ℂ) :
    (z ^ 2) = (z * z) :=
  Identities.complex_pow_two

theorem Rewrites.complex_pow_zero (z : ℂ) :
    (z ^ 0) = (1 : ℂ) :=
  Identities.complex_pow_zero

theorem Rewrites.complex_sec (z : ℂ) (h1 : Complex.cos z ≠ 0) :
    (Complex.sec z) = ((1 : ℂ) / Complex.cos z) :=
  Identities.complex_sec h1

theorem Rewrites.complex_sigmoid (z : ℂ) (h1 : (1 : ℂ) + Complex.exp (-z) ≠ 0) :
    (Complex.sigmoid z) = (Complex.exp z / (Complex.exp z + (1 : ℂ))) :=
  Identities.complex_sigmoid h1

theorem Rewrites.complex_sigmoid_gives1 (z : ℂ) (h1 : (1 : ℂ) + Complex.exp (-z) ≠ 0) :
    Complex.exp z + (1 : ℂ) ≠ 0 :=
  (Identities.complex_sigmoid_gives h1)

theorem Rewrites.complex_sin (z : ℂ) :
    (Complex.sin z) = (Complex.sinh (Complex.I * z) / Complex.I) :=
  Identities.complex_sin

theorem Rewrites.complex_sinh (z : ℂ) :
    (Complex.sinh z) = ((Complex.exp ((2 : ℂ) * z) - (1 : ℂ)) / ((2 : ℂ) * Complex.exp z)) :=
  Identities.complex_sinh

theorem Rewrites.complex_softplus (z : ℂ) (h1 : (1 : ℂ) + Complex.exp z ≠ 0) :
    (Complex.softplus z) = (Complex.log ((1 : ℂ) + Complex.exp z)) :=
  Identities.complex_softplus h1

theorem Rewrites.complex_sub (z : ℂ) (w : ℂ) :
    (z - w) = ((w - Complex.log (Complex.exp (w - (1 : ℂ)))) * ((z - Complex.log (Complex.exp (w - (1 : ℂ)))) / (w - Complex.log (Complex.exp (w - (1 : ℂ)))) - (1 : ℂ))) :=
  Identities.complex_sub

theorem Rewrites.complex_sub_gives1 (z : ℂ) (w : ℂ) :
    w - Complex.log (Complex.exp (w - (1 : ℂ))) ≠ 0 :=
  (Identities.complex_sub_gives)

theorem Rewrites.complex_sub_comm (z : ℂ) (w : ℂ) :
    (z - w) = (-(w - z)) :=
  Identities.complex_sub_comm

theorem Rewrites.complex_tan (z : ℂ) (h1 : Complex.cos z ≠ 0) :
    (Complex.tan z) = (Complex.tanh (Complex.I * z) / Complex.I) :=
  Identities.complex_tan h1

theorem Rewrites.complex_tan_gives1 (z : ℂ) (h1 : Complex.cos z ≠ 0) :
    Complex.cosh (Complex.I * z) ≠ 0 :=
  (Identities.complex_tan_gives h1)

theorem Rewrites.complex_tanh (z : ℂ) (h1 : Complex.cosh z ≠ 0) :
    (Complex.tanh z) = ((2 : ℂ) / (Complex.exp (((-2 : ℝ) : ℂ) * z) + (1 : ℂ)) - (1 : ℂ)) :=
  Identities.complex_tanh h1

theorem Rewrites.complex_tanh_gives1 (z : ℂ) (h1 : Complex.cosh z ≠ 0) :
    Complex.exp (((-2 : ℝ) : ℂ) * z) + (1 : ℂ) ≠ 0 :=
  (Identities.complex_tanh_gives h1)

end Eml
