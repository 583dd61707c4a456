module
public import EmlLean.Operators.Group
public import EmlLean.Rules.Casts

/-!
# First instance: eml

The group is ℂ under addition, with `exp`, the principal `log`, and the constant `exp 0 = 1`.
`eml_exp`, `eml_log`, `eml_sub` and `eml_add` conclude about the specification's `Term.eval`.
-/

@[expose] public noncomputable section

namespace Eml.Operators

open Complex

/-- The imaginary part lies in `(-π, π]`. -/
def Principal (z : ℂ) : Prop := -π < z.im ∧ z.im ≤ π

/-- `z` is not a real number that is 0 or less. -/
def OffCut (z : ℂ) : Prop := 0 < z.re ∨ z.im ≠ 0

theorem principal_ofReal (x : ℝ) : Principal x :=
  ⟨Facts.strip_ofReal.1, Std.le_of_lt Facts.strip_ofReal.2⟩

/-- `exp x - log y`. -/
def emlOperator : Operator ℂ where
  f := exp
  g := log
  Source := Principal
  Target z := z ≠ 0
  source_zero := principal_ofReal 0
  target_f _ := exp_ne_zero _
  g_f h := log_exp h.1 h.2
  f_g := exp_log

variable {x y : ℂ}

/-- Where the operator gives a tree a value, the specification gives it the same. -/
theorem eval_of_emlOperator {point : List ℂ} {t : Term} (h : emlOperator.eval point t = some x) :
    t.eval point = .num x := by
  induction t generalizing x with
  | one => exact congrArg _ (exp_zero.symm.trans (Option.some.inj h))
  | var n => rw [Term.eval, show point[n]? = _ from h]; rfl
  | eml a b iha ihb =>
    simp only [Operator.eval, Option.bind_eq_some_iff, Option.ite_some_none_eq_some] at h
    obtain ⟨u, ha, v, hb, hv, rfl⟩ := h
    exact (congr (congrArg _ (iha ha)) (ihb hb)).trans (Value.eml_num hv)

theorem eml_flip : emlOperator.flip x = exp 1 - x := by simp [Operator.flip, emlOperator]

theorem eml_gDomain (h : OffCut x) : emlOperator.GDomain x := by
  have nonzero : x ≠ 0 := by rintro rfl; simp [OffCut] at h
  have below : arg x ≠ π := mt (arg_eq_pi_iff nonzero).1 (by grind [OffCut])
  have := And.intro (neg_pi_lt_arg x) (arg_le_pi x)
  refine ⟨nonzero, eml_flip ▸ ?_⟩
  simp [emlOperator, Principal, Facts.e_im]
  grind

/-- **exp**, on all of ℂ. -/
theorem eml_exp (x : ℂ) : (fTree (.var 0)).eval [x] = .num (exp x) :=
  eval_of_emlOperator (Operator.eval_f rfl)

/-- **log**, off the cut. -/
theorem eml_log (h : OffCut x) : (gTree (.var 0)).eval [x] = .num (log x) :=
  eval_of_emlOperator (Operator.eval_g rfl (eml_gDomain h))

/-- **Subtraction.** -/
theorem eml_sub (hx : OffCut x) (hy : Principal y) :
    (subTree (.var 0) (.var 1)).eval [x, y] = .num (x - y) :=
  eval_of_emlOperator (Operator.eval_sub rfl rfl ⟨eml_gDomain hx, hy⟩)

/-- **Addition.** -/
theorem eml_add (hx : Principal x) (hy : Principal y) (cut : OffCut (exp 1 - x))
    (sum : Principal (exp 1 - x - y)) : (addTree (.var 0) (.var 1)).eval [x, y] = .num (x + y) :=
  eval_of_emlOperator <| Operator.eval_add rfl rfl
    ⟨hx, ⟨eml_gDomain (eml_flip ▸ cut), hy⟩, eml_flip ▸ sum⟩

/-- No domain is empty: all the hypotheses above hold at `x = y = 1`. -/
theorem eml_domains :
    OffCut 1 ∧ Principal 1 ∧ OffCut (exp 1 - 1) ∧ Principal (exp 1 - 1 - 1) := by
  have e : exp 1 = (Real.exp 1 : ℝ) := Facts.exp_ofReal (x := 1)
  have := Real.one_lt_exp_iff.2 zero_lt_one
  refine ⟨.inl (by simp), principal_ofReal 1, .inl (by simp [e]; grind), ?_⟩
  simpa [e] using principal_ofReal (Real.exp 1 - 1 - 1)

/-- An instance, with no hypothesis left. -/
theorem eml_one_add_one : (addTree (.var 0) (.var 1)).eval [1, 1] = .num (1 + 1) :=
  have ⟨_, one, cut, sum⟩ := eml_domains
  eml_add one one cut sum

end Eml.Operators
