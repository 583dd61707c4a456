module

public import EmlLean.Quintic.Open.Nodes
public import EmlLean.Quintic.Open.Splitting
public import EmlLean.Quintic.Quadratic

/-!
# No tree solves the quintic on an open set

* `no_tree_solves_quintic`: no tree, with any complex constants, evaluates to a root of the monic
  quintic at all coefficients of a polydisc. The statement uses only the specification.
* `tree_solves_square`: a tree does solve `z ^ 2 = a` on a disc, in the same sense.

The coefficients are written as functions of the roots (`exists_vieta`). On a smaller open set the
tree is an elementary function of them (`exists_tame`). That continues along loops that avoid its
singular points (`Chain.lift`), and stays the same root (`Chain.identity`). But it returns along
some loop that moves each root (`Elementary.not_root`).
-/

public noncomputable section

namespace Eml.Quintic

open Complex (abs)

theorem analytic_vieta (p : Point) (n : Nat) (x : Roots) : Analytic (fun y => vieta p y n) x := by
  match n with
  | n + 5 => exact analytic_const (p (n + 5))
  | 0 | 1 | 2 | 3 | 4 =>
    simp only [vieta]
    repeat' with_reducible first
      | exact analytic_coordinate _ | apply Analytic.neg | apply Analytic.add | apply Analytic.mul

/-- The first five variables of `p`, followed by the constants `c`. -/
def arguments (p : Point) (c : List ℂ) : List ℂ := [p 0, p 1, p 2, p 3, p 4] ++ c

theorem tame_var (p : Point) (c : List ℂ) (n : Nat) (x : Roots) :
    Tame (fun y => (Term.var n).eval (arguments (vieta p y) c)) x := by
  have coefficient (n) : Tame (fun y => .num (vieta p y n)) x :=
    .finite (.symmetric (analytic_vieta p n) fun σ y => congrFun (vieta_relabel p y σ) n)
      (.of_forall fun _ => rfl)
  match n with
  | 0 | 1 | 2 | 3 | 4 => exact coefficient _
  | n + 5 => exact .of_const (v := (Term.var n).eval c) (.of_forall fun _ => rfl)

/-- No tree in the coefficients is a root for all roots near `x`. -/
theorem not_near_solves (T : Term) (c : List ℂ) (p : Point) (x : Roots) :
    ¬Near x fun y => ∃ z, T.eval (arguments (vieta p y) c) = .num z ∧ quintic (vieta p y) z = 0 :=
  fun h => by
    obtain ⟨y, solves, ⟨v, hv, e⟩ | ⟨hf, e⟩⟩ := exists_tame (tame_var p c) T h.near
    · exact solves.self.elim fun z k => hv z (e.self.symm.trans k.1)
    refine hf.not_root [0, 1, 2, 3, 4] ((solves.and e).mono fun r ⟨⟨z, value, root⟩, e⟩ => ?_)
    rw [Value.num.inj (e.symm.trans value)]
    simpa [quintic_vieta, mul_eq_zero, ← eq_iff_sub, or_assoc] using root

/-- **No tree solves the quintic on an open set.** Take any tree `T`, any complex constants `c`, and
any polydisc of coefficients, with centre `b` and radius `ε`. Then it is false that, throughout the
polydisc, the value of `T` at the coefficients and the constants is a root of the quintic. -/
theorem no_tree_solves_quintic (T : Term) (c : List ℂ) (b : Fin 5 → ℂ) {ε : ℝ} (hε : 0 < ε) :
    ¬∀ a : Fin 5 → ℂ, (∀ i, abs (a i - b i) < ε) →
      ∃ z, T.eval ([a 0, a 1, a 2, a 3, a 4] ++ c) = .num z ∧
        z ^ 5 + a 4 * z ^ 4 + a 3 * z ^ 3 + a 2 * z ^ 2 + a 1 * z + a 0 = 0 := fun h => by
  obtain ⟨w, -, root⟩ := h b (by simp [hε])
  let p : Point := fun n => b (Fin.ofNat 5 n)
  obtain ⟨x, centre⟩ := exists_vieta (x := p) root
  have inside := Near.forall fun i : Fin 5 => (analytic_vieta p i x).continuous hε
  refine not_near_solves T c p x (inside.mono fun y k => h (fun i => vieta p y i) fun i => ?_)
  simpa only [centre, p, Fin.ofNat_val_eq_self] using k i

/-- The same demand can be met in degree 2: a tree solves `z ^ 2 = a` on a disc. -/
theorem tree_solves_square : ∃ (T : Term) (c : List ℂ), ∀ a, abs (a - 1) < 1 →
    ∃ z, T.eval ([a] ++ c) = .num z ∧ z ^ 2 = a := by
  refine ⟨sqrtTree, (sqrtPoint 0).tail, fun a h => ?_⟩
  have ne : a ≠ 0 := by rintro rfl; simp at h
  refine ⟨_, eval_sqrtTree ne fun e => ?_, (exp_half_sq _).trans (Complex.exp_log ne)⟩
  have e : Real.exp 1 = Real.log (abs a) :=
    (Complex.exp_ofReal_re 1).symm.trans (congrArg Complex.re (eq_iff_sub.2 e))
  have := Real.log_le_sub_one_of_pos (Complex.abs_pos ne)
  have := Real.add_one_le_exp 1; have := (near_one a).2.2
  grind

end Eml.Quintic
