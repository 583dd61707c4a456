module

public import EmlLean.Quintic.Open.Elementary

/-!
# On a smaller open set, a tree is elementary or infinite

* `exists_principal`: each neighbourhood has a point where the principal logarithm of a given
  analytic function does not jump.
* `exists_tame`: each neighbourhood has a point near which a tree's value in the specification is
  an elementary function, or is one fixed value that is not a number.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (abs exp log I)

variable {x : Roots} {f L : Roots → ℂ} {A B : Roots → Value} {P : Roots → Prop}

/-! ## The principal logarithm -/

theorem Analytic.im_between {a b : ℝ} (h : Analytic f x) (ha : a < (f x).im) (hb : (f x).im < b) :
    Near x fun y => a < (f y).im ∧ (f y).im < b :=
  (h.continuous (ε := min ((f x).im - a) (b - (f x).im)) (by grind)).mono fun y k => by
    have := abs_lt.1 (lt_of_le_of_lt (Complex.abs_im_le_abs _) k)
    rw [Complex.sub_im] at this; clear k; grind

/-- A logarithm that stays in the principal strip is the principal one. -/
theorem IsLog.principal (h : IsLog L f x) (strip : Near x fun y => -π < (L y).im ∧ (L y).im ≤ π) :
    IsLog (fun y => log (f y)) f x := by
  have same : Near x fun y => log (f y) = L y :=
    (Near.and h strip).mono fun _ k => k.1.2 ▸ Complex.log_exp k.2.1 k.2.2
  exact (Near.and h same.near).mono fun _ k =>
    ⟨k.1.1.congr k.2, (congrArg exp k.2.self).trans k.1.2⟩

/-- Either a logarithm stays in the principal strip, or somewhere it is in the next one up. -/
theorem exists_principal (h : Near x (Analytic f)) (ne : f x ≠ 0) (hP : Near x P) :
    ∃ y, P y ∧ IsLog (fun y => log (f y)) f y := by
  obtain ⟨L, hL, start⟩ := exists_isLog h ne
  have := Real.pi_pos
  have wide := (Near.self hL).1.im_between (a := -π) (b := 2 * π)
    (start ▸ Complex.neg_pi_lt_arg _)
    (by have := Complex.arg_le_pi (f x); rw [start, Complex.log_im]; grind)
  by_cases low : Near x fun y => (L y).im ≤ π
  · exact ⟨x, hP.self, hL.principal ((wide.and low).mono fun _ k => ⟨k.1.1, k.2⟩)⟩
  obtain ⟨y, ⟨hy, hL, -, below⟩, high⟩ := (hP.and ((Near.near hL).and wide)).exists_of_not low
  have turned : IsLog (fun y => L y - 2 * π * I) f y := hL.mono fun _ k =>
    ⟨k.1.sub (analytic_const _), by rw [Complex.exp_sub, Complex.exp_two_pi_mul_I, div_one, k.2]⟩
  exact ⟨y, hy, turned.principal ((hL.self.1.im_between (not_le.1 high) below).mono fun _ _ => by
    clear low wide high below turned hL; simp; grind)⟩

/-! ## Gates -/

/-- Near `x`, the value `A` is an elementary function, or is always the same non-number. -/
inductive Tame (A : Roots → Value) (x : Roots) : Prop
  /-- It is always −∞, always +∞ or always undefined. -/
  | infinite (v : Value) : (∀ z, v ≠ .num z) → (Near x fun y => A y = v) → Tame A x
  /-- It is an elementary function. -/
  | finite {f : Roots → ℂ} : Elementary x f → (Near x fun y => A y = .num (f y)) → Tame A x

theorem Tame.of_const {v : Value} (h : Near x fun y => A y = v) : Tame A x := by
  cases v with
  | num z => exact .finite (elementary_const z) h
  | _ => exact .infinite _ (by simp) h

theorem Tame.near (h : Tame A x) : Near x (Tame A) := by
  cases h with
  | infinite v hv e => exact e.near.mono fun _ => .infinite v hv
  | finite hf e => exact (hf.near.and e.near).mono fun _ k => .finite k.1 k.2

/-- A gate whose right input is always 0, or always the same non-number, is constant. -/
theorem Tame.eml_singular {w : Value} (hA : Tame A x) (hw : ∀ z, w = .num z → z = 0)
    (eB : Near x fun y => B y = w) : Tame (fun y => (A y).eml (B y)) x := by
  cases hA with
  | infinite v _ eA => exact .of_const (v := v.eml w) ((eA.and eB).mono fun _ k => by rw [k.1, k.2])
  | finite _ eA =>
    refine .of_const (v := (Value.num 0).eml w) ((eA.and eB).mono fun _ k => ?_)
    rw [k.1, k.2]
    cases w with
    | num z => simp [Value.eml, hw z rfl]
    | _ => rfl

/-- A gate is tame where the principal logarithm of its right input is analytic. -/
theorem Tame.eml_regular (hA : Tame A x) (hf : Elementary x f)
    (hL : IsLog (fun y => log (f y)) f x) (eB : Near x fun y => B y = .num (f y)) :
    Tame (fun y => (A y).eml (B y)) x := by
  have eB := eB.and ((Near.near hL).mono fun _ => IsLog.ne_zero)
  cases hA with
  | finite hg eA =>
    exact .finite (hg.exp.sub (hf.log hL)) ((eA.and eB).mono fun _ k => by simp [k, Value.eml])
  | infinite v hv eA =>
    have e := eA.and eB
    cases v with
    | num z => exact (hv z rfl).elim
    | negInf =>
      exact .finite ((elementary_const 0).sub (hf.log hL))
        (e.mono fun _ k => by simp [k, Value.eml])
    | posInf => exact .of_const (v := .posInf) (e.mono fun _ k => by simp [k, Value.eml])
    | undefined => exact .of_const (v := .undefined) (e.mono fun _ k => by simp [k, Value.eml])

theorem Tame.exists_eml (hA : Tame A x) (hB : Tame B x) (hP : Near x P) :
    ∃ y, P y ∧ Tame (fun y => (A y).eml (B y)) y := by
  cases hB with
  | infinite w hw eB => exact ⟨x, hP.self, hA.eml_singular (fun z e => (hw z e).elim) eB⟩
  | @finite f hf eB =>
    by_cases zero : Near x fun y => f y = 0
    · exact ⟨x, hP.self, hA.eml_singular (w := .num 0) (by simp [eq_comm])
        ((eB.and zero).mono fun _ k => k.2 ▸ k.1)⟩
    obtain ⟨y, all, ne⟩ := (hP.and (hA.near.and (hf.near.and eB.near))).near.exists_of_not zero
    obtain ⟨z, ⟨hz, hA, hf, eB⟩, hL⟩ :=
      exists_principal (all.mono fun _ k => k.2.2.1.analytic) ne all
    exact ⟨z, hz, hA.eml_regular hf hL eB⟩

/-- **If the variables are tame everywhere, a tree is tame somewhere in each neighbourhood.** -/
theorem exists_tame {point : Roots → List ℂ}
    (vars : ∀ n x, Tame (fun y => (Term.var n).eval (point y)) x) (T : Term) (hP : Near x P) :
    ∃ y, P y ∧ Tame (fun y => T.eval (point y)) y := by
  induction T generalizing x P with
  | one => exact ⟨x, hP.self, .of_const (.of_forall fun _ => rfl)⟩
  | var n => exact ⟨x, hP.self, vars n x⟩
  | eml a b iha ihb =>
    obtain ⟨y, hP, ha⟩ := iha hP.near
    obtain ⟨z, ⟨hP, ha⟩, hb⟩ := ihb (hP.near.and ha.near)
    exact ha.exists_eml hb hP

end Eml.Quintic
