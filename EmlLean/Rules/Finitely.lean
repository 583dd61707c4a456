module
public import EmlLean.Rules.Shift

/-!
# Finiteness as one more condition

`Finitely` is `Yields` for a finite tree. A gate stays finite if its right input is not 0, and the
lemmas here read that off the input's form. `finite_side` closes the conditions that arise inside
the derived rules: a number is not real, or is a small constant.
-/

public section

namespace Eml

open Value Facts

/-- The tree yields `z` in this form, and no node of it takes `Log 0`. -/
@[expose] def Finitely (point : List ℂ) (t : Term) (form : Form) (z : ℂ) : Prop :=
  Yields point t form z ∧ t.Finite point

variable {point : List ℂ} {t a b : Term} {form : Form} {z w : ℂ}

/-- Every node of a finite tree is a number. -/
theorem Term.Finite.eq_num (h : t.Finite point) : ∃ z, t.eval point = num z := by
  induction t with
  | one => exact ⟨1, rfl⟩
  | var n => exact ⟨point[n]'h, by simp [Term.eval, List.getElem?_eq_getElem h]⟩
  | eml a b iha ihb =>
    obtain ⟨⟨u, hu⟩, v, hv⟩ := And.intro (iha h.1) (ihb h.2.1)
    exact ⟨_, by rw [Term.eval, hu, hv, eml_num fun e => h.2.2 (e ▸ hv)]⟩

theorem Term.Finite.one : Term.one.Finite point := trivial

theorem Term.Finite.exp (h : a.Finite point) : (Term.eml a .one).Finite point :=
  ⟨h, trivial, by simp [Term.eval]⟩

/-- An exponential is never 0. -/
theorem Term.Finite.eml_exp (ha : a.Finite point) (hb : b.Finite point) :
    (Term.eml a (.eml b .one)).Finite point := by
  obtain ⟨u, hu⟩ := hb.eq_num
  exact ⟨ha, hb.exp, by simp [Term.eval, hu]⟩

namespace Finitely

theorem var (point : List ℂ) (n : Nat) (x : ℝ) (h : point[n]? = some (x : ℂ)) :
    Finitely point (.var n) .val x :=
  ⟨Yields.var point n x h, (List.getElem?_eq_some_iff.1 h).1⟩

theorem cast (h : Finitely point t form z) (e : z = w) : Finitely point t form w := e ▸ h

theorem congr {x y : ℝ} (h : Finitely point t form x) (e : x = y) : Finitely point t form y := e ▸ h

theorem eval_eq (h : Finitely point t .val z) : t.eval point = num z ∧ t.Finite point := h

/-- The number that a value of 0 would stand for, in each form that is a gate's right input. -/
@[expose] def Avoids (z : ℂ) : Form → Prop
  | .val => z ≠ (0 : ℝ)
  | .exp => True
  | .log => z ≠ (1 : ℝ)
  | .flip => z ≠ Real.exp 1
  | .flog => z ≠ Real.exp (Real.exp 1)
  | _ => False

theorem gate (ha : a.Finite point) (hb : Finitely point b form z) (h : Avoids z form) :
    (Term.eml a b).Finite point := by
  refine ⟨ha, hb.2, fun e => ?_⟩
  have holds : form.Holds (num 0) z := e ▸ hb.1
  clear e hb ha
  cases form <;> simp [Avoids, Complex.ofReal_exp] at h <;> simp [Form.Holds, IsFlog] at holds
  all_goals first | exact Complex.exp_ne_zero _ holds.symm | grind

end Finitely

/-- Proves that a number is none of 0, 1, `e` and `exp e`. -/
scoped macro "finite_side" : tactic => `(tactic| (
  try simp only [Finitely.Avoids]
  all_goals first
    | assumption
    | (try simp only [← Complex.ofReal_ofNat]
       first
        | (with_reducible apply ofReal_ne_ofReal; first | assumption | (have := e_bounds; grind))
        | with_reducible exact log_lowered_ne
        | with_reducible exact exp_ne_ofReal_zero
        | (apply ne_of_im_ne
           simp [mul_eq_zero, gamma_im_ne, arg_minus_one, *] <;> (have := Real.pi_pos; grind)))))

end Eml
