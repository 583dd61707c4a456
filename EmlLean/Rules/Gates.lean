module
public import EmlLean.Rules.Casts

/-!
# The basic rules, on values

`Gates.<name>` justifies the rule of that name in `pyeml/rules/gates.py`: changes of form, the
exponential and the logarithm, and the gate read as subtraction, addition, product and quotient.
-/

public section

namespace Eml.Gates

open Value Form Facts

variable {a b : Value} {z w : ℂ} {x : ℝ}

/-- Subtracting a principal logarithm divides the exponential. -/
theorem exp_sub_log (u : ℂ) (h : w ≠ 0) : Complex.exp (u - Complex.log w) = Complex.exp u / w := by
  rw [Complex.exp_sub, Complex.exp_log h]

/-! ## The leaf 1 -/

theorem one : Holds .val (num 1) (1 : ℝ) := by simp [Holds]

theorem logflog_one : Holds .logflog (num 1) (1 : ℝ) := .inr ⟨_, exp_num, by simp⟩

theorem exp_zero : Holds .exp (num 1) (0 : ℝ) := by simp [Holds]

theorem logflip_zero : Holds .logflip (num 1) (0 : ℝ) := by simp [Holds]

/-! ## Changes of form -/

theorem val_of_log (h : Holds .log a z) : Holds .val a.exp z := h

theorem log_of_loglog (h : Holds .loglog a z) : Holds .log a.exp z := h

theorem flog_of_logflog (h : Holds .logflog a z) : Holds .flog a.exp z := h

theorem flip_of_logflip (h : Holds .logflip a z) : Holds .flip a.exp z := h

theorem exp_of_val (h : Holds .val a z) : Holds .exp a.exp z := by
  cases h; exact exp_num

theorem flog_of_val (h : Holds .val a z) : Holds .flog ((num 1).eml a) z := by
  cases h
  by_cases h : z = 0
  · exact .inl ⟨h ▸ eml_zero exp_num, h⟩
  · exact .inr ⟨_, eml_num h, by rw [sub_sub_cancel, Complex.exp_log h]⟩

theorem log_of_flog (h : Holds .flog a z) : Holds .log a.flip z := by
  obtain ⟨rfl, rfl⟩ | ⟨u, rfl, rfl⟩ := h
  · exact exp_negInf
  · rw [Holds, flip_num, exp_num, exp_sub_log _ (Complex.exp_ne_zero u), Complex.exp_sub]

theorem flog_of_log (h : Holds .log a z) : Holds .flog a.flip z := flog_of_val (val_of_log h)

/-- The 7-node logarithm is a logarithm, at 0 too. -/
theorem exp_ln (z : ℂ) : (num z).ln.exp = num z := log_of_flog (flog_of_val rfl)

theorem loglog_of_log (h : Holds .log a z) (hz : z ≠ 0) : Holds .loglog a.ln z := by
  obtain ⟨-, h⟩ | ⟨u, rfl, rfl⟩ := of_exp_eq_num h
  · contradiction
  · rw [Holds, exp_ln, exp_num]

theorem logflog_of_flog (h : Holds .flog a z) : Holds .logflog a.ln z := by
  obtain ⟨rfl, rfl⟩ | ⟨u, rfl, rfl⟩ := h
  · exact .inl ⟨by rw [ln, eml_posInf exp_num, flip_negInf, exp_posInf], rfl⟩
  · exact .inr ⟨u, exp_ln u, rfl⟩

theorem logflip_of_flip (h : Holds .flip a z) : Holds .logflip a.ln z := by
  cases h; exact exp_ln _

/-! ## The gate as an operation -/

theorem csub_log (ha : Holds .log a z) (hb : Holds .val b w) (h : w ≠ 0) :
    Holds .val (a.eml b) (z - Complex.log w) := by
  cases hb; exact eml_of_exp ha h

theorem csub (ha : Holds .log a z) (hb : Holds .exp b w) (h : InStrip w) :
    Holds .val (a.eml b) (z - w) :=
  h.log_exp ▸ csub_log ha hb (Complex.exp_ne_zero w)

theorem cadd (ha : Holds .logflip a z) (hb : Holds .exp b w) (h : InStrip w) :
    Holds .flip (a.eml b) (z + w) :=
  Eq.trans (csub (z := Complex.exp 1 - z) ha hb h) (congrArg num (by grind))

theorem cdiff (ha : Holds .logflip a w) (hb : Holds .flip b z) (h : InStrip z) :
    Holds .val (a.eml b.exp) (z - w) :=
  Eq.trans (csub (z := Complex.exp 1 - w) ha (exp_of_val hb) (strip_flip h))
    (congrArg num (by grind))

/-- Whatever turns the logarithm adds, the exponential takes off again. -/
theorem cexp_sub (ha : Holds .log a z) (hb : Holds .exp b w) : Holds .exp (a.eml b).exp (z - w) := by
  rw [Holds, csub_log ha hb (Complex.exp_ne_zero w), exp_num, exp_sub_log _ (Complex.exp_ne_zero w),
    Complex.exp_sub]

theorem cdiv (ha : Holds .loglog a z) (hb : Holds .val b w) (h : w ≠ 0) :
    Holds .log (a.eml b) (z / w) := by
  cases hb
  obtain ⟨e, -⟩ | ⟨u, e, rfl⟩ := of_exp_eq_num ha
  · exact absurd e exp_ne_negInf
  · rw [Holds, eml_of_exp e h, exp_num, exp_sub_log u h]

theorem cmul (ha : Holds .logflog a z) (hb : Holds .val b w) : Holds .flog (a.eml b) (z * w) := by
  cases hb
  obtain ⟨ha, rfl⟩ | ⟨u, ha, rfl⟩ := ha
  · exact .inl ⟨by rw [eq_posInf_of_exp ha]; rfl, by simp⟩
  by_cases h : w = 0
  · exact .inl ⟨h ▸ eml_zero ha, by simp [h]⟩
  · refine .inr ⟨_, eml_of_exp ha h, ?_⟩
    rw [show Complex.exp 1 - (u - Complex.log w) = Complex.exp 1 - u + Complex.log w by grind,
      Complex.exp_add, Complex.exp_log h]

theorem cquot (ha : Holds .logflog a w) (hb : Holds .flog b z) (h : w ≠ 0) :
    Holds .log (a.eml b.exp) (z / w) := by
  obtain ⟨-, hw⟩ | ⟨u, ha, rfl⟩ := ha
  · contradiction
  obtain ⟨rfl, rfl⟩ | ⟨v, rfl, rfl⟩ := hb
  · rw [Holds, exp_posInf, eml_posInf ha, exp_negInf, zero_div]
  · rw [Holds, exp_num (u := v), eml_of_exp ha (Complex.exp_ne_zero v), exp_num,
      exp_sub_log _ (Complex.exp_ne_zero v), ← Complex.exp_sub, ← Complex.exp_sub]
    congr 2; grind

theorem cflip_of_exp (ha : Holds .exp a z) (h : InStrip z) : Holds .flip ((num 1).eml a) z :=
  csub (z := Complex.exp 1) exp_num ha h

theorem cval_of_flip (ha : Holds .flip a z) (h : InStrip z) : Holds .val a.flip z :=
  sub_zero z ▸ cdiff (w := 0) (by simp [Holds]) ha h

theorem cflip_log (ha : Holds .val a z) (h : z ≠ 0) : Holds .flip ((num 1).eml a) (Complex.log z) :=
  csub_log (z := Complex.exp 1) exp_num ha h

/-! ## The exponential and the logarithm -/

theorem clog_exp (h : Holds .val a z) : Holds .log a (Complex.exp z) := exp_of_val h

theorem cloglog_exp (h : Holds .log a z) : Holds .loglog a (Complex.exp z) := exp_of_val h

theorem val_exp (h : Holds .exp a x) : Holds .val a (Real.exp x) := exp_ofReal ▸ h

theorem flog_exp (h : Holds .flip a x) : Holds .flog a (Real.exp x) :=
  .inr ⟨_, h, by rw [sub_sub_cancel, exp_ofReal]⟩

theorem logflog_exp (h : Holds .logflip a x) : Holds .logflog a (Real.exp x) :=
  flog_exp (flip_of_logflip h)

theorem exp_log (ha : Holds .val a x) (h : 0 < x) : Holds .exp a (Real.log x) := by
  rwa [Holds, exp_ofReal, Real.exp_log h]

/-- Flipping picks the real logarithm, whatever branch came in. -/
theorem val_log (ha : Holds .flog a x) (h : 0 < x) : Holds .val a.flip (Real.log x) := by
  have hx : (x : ℂ) ≠ 0 := ofReal_ne (by grind)
  obtain ⟨-, ha⟩ | ⟨u, rfl, ha⟩ := ha
  · contradiction
  have same : Complex.exp u = Complex.exp (Complex.exp 1 - Real.log x) := by
    have := Complex.exp_ne_zero u
    rw [Complex.exp_sub] at ha
    rw [Complex.exp_sub, exp_ofReal, Real.exp_log h]
    grind
  rw [Holds, flip_num, same, (strip_flip strip_ofReal).log_exp, sub_sub_cancel]

/-- The 7-node logarithm takes the lower side of the cut, so it inverts a half turn backwards. -/
theorem angle (h : Holds .val a (Complex.exp (x * -Complex.I))) (h₁ : 0 ≤ x) (h₂ : x ≤ π) :
    Holds .val a.ln (x * -Complex.I) := by
  cases h
  have := Real.pi_pos
  rw [Holds, ln, eml_num (Complex.exp_ne_zero _), flip_num, exp_sub_log _ (Complex.exp_ne_zero _),
    ← Complex.exp_sub, Complex.log_exp (by simp [e_im]; grind) (by simp [e_im]; grind),
    sub_sub_cancel]

theorem half_turn (h : Holds .val a (-1 : ℝ)) : Holds .val a.ln (-((π : ℝ) * Complex.I)) := by
  have back : (π : ℝ) * -Complex.I = -((π : ℝ) * Complex.I) := by grind
  have turned : Complex.exp ((π : ℝ) * -Complex.I) = (-1 : ℝ) := by
    rw [back, Complex.exp_neg, Complex.exp_pi_mul_I, Complex.ofReal_neg, Complex.ofReal_one]; grind
  exact back ▸ angle (turned ▸ h) (Std.le_of_lt Real.pi_pos) (Std.le_refl _)

end Eml.Gates
