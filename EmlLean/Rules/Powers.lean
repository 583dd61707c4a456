module
public import EmlLean.Algebra.Expr
public import EmlLean.Analysis.Complex.Functions
public import EmlLean.Rules.Gates

/-!
# The basic rules for powers

A power multiplies a logarithm. Where the base may be 0, the rules scale `-Log x`, which is then
+∞: `Scales` says that some gates multiply a number by `k` and leave +∞ as it is.
-/

public section

namespace Eml.Gates

open Value Form Facts

variable {a b c : Value} {z w k p q : ℂ} {x y : ℝ} {n : Int}

/-- The gates `f` multiply each number by `k`, and keep +∞ if `k` is not 0. -/
structure Scales (f : Value → Value) (k : ℂ) : Prop where
  /-- On numbers. -/
  num : ∀ u, f (num u) = num (k * u)
  /-- At infinity. -/
  inf : k ≠ 0 → f posInf = posInf

theorem scales_mul (h : Holds .logflog b k) : Scales (fun t => (b.eml t).flip.exp) k where
  num _ := log_of_flog (cmul h rfl)
  inf hk := by
    obtain ⟨-, h⟩ | ⟨u, h, -⟩ := h
    · contradiction
    · simp only [eml_posInf h, flip_negInf, exp_posInf]

theorem scales_div (h : Holds .logflog b k) (hk : k ≠ 0) :
    Scales (fun t => (b.eml ((num 1).eml t).exp).exp) (1 / k) where
  num u := Eq.trans (cquot h (flog_of_val rfl) hk) (congrArg num (by grind))
  inf _ := by
    obtain ⟨-, h⟩ | ⟨u, h, -⟩ := h
    · contradiction
    · simp only [eml_posInf (exp_num (u := 1)), exp_negInf, eml_zero h, exp_posInf]

/-- Scaling `q - Log z` by `k`, and taking that from `k * q`, gives a logarithm of `z ^ k`. -/
theorem Scales.shifted {f : Value → Value} (hf : Scales f k) (ha : Holds .log a p)
    (hb : Holds .log b q) (hc : Holds .val c z) (hp : p = k * q) (h : z = 0 → k ≠ 0) :
    Holds .log (a.eml (f (b.eml c)).exp) (if z = 0 then 0 else Complex.exp (k * Complex.log z)) := by
  cases hc
  split
  next hz => rw [Holds, hz, eml_zero hb, hf.inf (h hz), exp_posInf, eml_posInf ha, exp_negInf]
  next hz =>
    rw [Holds, eml_of_exp hb hz, hf.num, exp_num (u := k * _), eml_of_exp ha (Complex.exp_ne_zero _),
      exp_num, exp_sub_log _ (Complex.exp_ne_zero _), ← Complex.exp_sub]
    congr 2; grind

/-- The same with no shift. -/
theorem Scales.power {f : Value → Value} (hf : Scales f k) (ha : Holds .log a (0 : ℝ))
    (hc : Holds .val c z) (h : z = 0 → k ≠ 0) :
    Holds .log (a.eml (f (a.eml c)).exp) (if z = 0 then 0 else Complex.exp (k * Complex.log z)) :=
  hf.shifted ha ha hc (by simp) h

theorem ofReal_rpow (h : 0 < x ∨ x = 0 ∧ 0 < y) :
    (if (x : ℂ) = 0 then 0 else Complex.exp (y * Complex.log x)) = (Real.rpow x y : ℝ) := by
  obtain h | ⟨rfl, h⟩ := h
  · rw [if_neg (ofReal_ne (by grind)), ← Complex.ofReal_log h, mul_ofReal, exp_ofReal,
      Real.rpow_def_of_pos h, mul_comm]
  · simp [Real.zero_rpow (y := y) (by grind)]

theorem exp_whole_mul (n : Int) (u : ℂ) : Complex.exp ((n : ℝ) * u) = Complex.exp u ^ n := by
  simpa using Complex.exp_int_mul u n

theorem rpow (ha : Holds .log a (0 : ℝ)) (hb : Holds .logflog b y) (hc : Holds .val c x)
    (h : 0 < x ∨ x = 0 ∧ 0 < y) :
    Holds .log (a.eml (b.eml (a.eml c)).flip.exp.exp) (Real.rpow x y) :=
  ofReal_rpow h ▸ (scales_mul hb).power ha hc fun hx =>
    ofReal_ne (by have := mt (ofReal_ne (x := x)) (· hx); grind)

/-- Shifting by 1 needs no `Log 0`, but holds the exponent twice. -/
theorem short_rpow (ha : Holds .log a y) (hb : Holds .logflog b y) (hc : Holds .val c x)
    (h : 0 < x ∨ x = 0 ∧ 0 < y) :
    Holds .log (a.eml (b.eml ((num 1).ln.eml c)).flip.exp.exp) (Real.rpow x y) :=
  ofReal_rpow h ▸ (scales_mul hb).shifted ha (exp_ln 1) hc (by simp) fun hx =>
    ofReal_ne (by have := mt (ofReal_ne (x := x)) (· hx); grind)

/-- The shift is `exp e`, of whose half `e - log 2` is a logarithm. -/
theorem csqrt (ha : Holds .flog a (2 : ℝ)) (hb : Holds .logflog b (2 : ℝ)) (hc : Holds .val c z) :
    Holds .log (a.eml (b.eml ((num 1).eml ((num 1).exp.eml c)).exp).exp.exp) (Complex.sqrt z) := by
  obtain ⟨-, h⟩ | ⟨u, rfl, hu⟩ := ha
  · exact absurd h two_ne
  have shift : Holds .log (num 1).exp (Complex.exp (Complex.exp 1)) := by simp [Holds]
  have half : Complex.exp u = 1 / (2 : ℝ) * Complex.exp (Complex.exp 1) := by
    have := Complex.exp_ne_zero u; have := two_ne
    rw [Complex.exp_sub] at hu; grind
  have h := (scales_div hb two_ne).shifted (exp_num (u := u)) shift hc half
    fun _ => div_ne_zero one_ne_zero two_ne
  rwa [show 1 / ((2 : ℝ) : ℂ) * Complex.log z = Complex.log z / 2 by
    rw [Complex.ofReal_ofNat]; grind] at h

theorem root (ha : Holds .log a (0 : ℝ)) (hb : Holds .logflog b y) (hc : Holds .val c x)
    (hx : 0 ≤ x) (hy : 0 < y) :
    Holds .log (a.eml (b.eml ((num 1).eml (a.eml c)).exp).exp.exp) (Real.rpow x (1 / y)) := by
  have pos : 0 < 1 / y := div_pos (by grind) hy
  have scales := scales_div hb (ofReal_ne (by grind))
  rw [← Complex.ofReal_one, div_ofReal] at scales
  exact ofReal_rpow (x := x) (y := 1 / y) (by grind) ▸
    scales.power ha hc fun _ => ofReal_ne (by grind)

theorem whole_power (ha : Holds .log a (0 : ℝ)) (hb : Holds .logflog b y) (hc : Holds .val c z)
    (hn : y = n) (hy : 0 < y) : Holds .log (a.eml (b.eml (a.eml c)).flip.exp.exp) (z ^ n) := by
  have h := (scales_mul hb).power ha hc fun _ => ofReal_ne (by grind)
  subst hn
  split at h
  next hz => rwa [hz, Algebra.zero_zpow (by rintro rfl; simp at hy)]
  next hz => rwa [exp_whole_mul, Complex.exp_log hz] at h

theorem ipow (ha : Holds .log a (0 : ℝ)) (hb : Holds .logflog b y) (hc : Holds .val c x)
    (hn : y = n) (hy : 0 < y) : Holds .log (a.eml (b.eml (a.eml c)).flip.exp.exp) (x ^ n : ℝ) :=
  Complex.ofReal_zpow x n ▸ whole_power ha hb hc hn hy

theorem unit_ipow (ha : Holds .logflog a y) (hb : Holds .log b x) (hn : y = n) (hx : x ≠ 0) :
    Holds .loglog (a.eml b).flip (x ^ n : ℝ) := by
  obtain ⟨-, h⟩ | ⟨u, rfl, h⟩ := of_exp_eq_num hb
  · exact absurd h (ofReal_ne hx)
  rw [Complex.ofReal_zpow, ← h, ← exp_whole_mul, ← hn]
  exact cloglog_exp (log_of_flog (cmul ha rfl))

/-- Doubling `e - log z` gives one `e` too many, which a factor of `exp e` takes off. -/
theorem csquare (ha : Holds .logflog a (2 : ℝ)) (hb : Holds .flog b z) (hc : Holds .val c w)
    (hw : w ≠ 0) :
    Holds .flog ((a.eml b).flip.eml c) (z ^ 2 * w / (Real.exp (Real.exp 1) : ℝ)) := by
  have scales := scales_mul ha
  rw [← exp_ofReal, ← exp_ofReal, Complex.ofReal_one]
  obtain ⟨rfl, h⟩ | ⟨u, rfl, h⟩ := hb
  · exact .inl ⟨by rw [eq_posInf_of_exp (scales.inf two_ne), show c = _ from hc]; rfl, by grind⟩
  · refine .inr ⟨_, csub_log (scales.num u) hc hw, ?_⟩
    conv => rhs; rw [← h, ← Complex.exp_log hw, pow_two, ← Complex.exp_add, ← Complex.exp_add,
      ← Complex.exp_sub]
    rw [Complex.ofReal_ofNat]; congr 1; grind

theorem square (ha : Holds .logflog a (2 : ℝ)) (hb : Holds .flog b x)
    (hc : Holds .val c (Real.exp (Real.exp 1))) : Holds .flog ((a.eml b).flip.eml c) (x ^ 2 : ℝ) := by
  have ne := ofReal_ne (ne_of_gt (Real.exp_pos (Real.exp 1)))
  have h := csquare ha hb hc ne
  rwa [show ∀ t : ℂ, t * (Real.exp (Real.exp 1) : ℝ) / (Real.exp (Real.exp 1) : ℝ) = t by grind,
    ← Complex.ofReal_pow] at h

end Eml.Gates
