module

public import EmlLean.Quintic.Lifting

/-!
# A tree does follow a root of a quadratic

The definitions are not empty. `sqrtTree` has six gates and two constants, and solves `z ^ 2 = x`.

* `eval_sqrtTree`: in the specification, its value is the principal square root.
* `sqrtTree_swaps`: it continues once round the unit circle from the principal branch, stays a root,
  and goes from the root 1 to the root -1.
* `sqrtTree_returns`: it continues along each 3-fold commutator of turns round the circle, and
  returns. So the hypotheses of the return theorem can be met.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (exp log I)

variable {x : ℂ} {p : ℝ → Point}

/-- `exp (log x / 2)`, where variable 0 is `x` and the other two are those of `sqrtPoint`. The
value of `inner` is `exp e / (e - log x)`, and the next two gates turn it into `log x / 2`. -/
def sqrtTree : Term :=
  let inner := .eml (.eml .one (.eml .one (.var 0))) .one
  .eml (.eml (.eml (.var 1) inner) (.var 2)) .one

/-- `x`, followed by the tree's two constants. -/
def sqrtPoint (x : ℂ) : List ℂ := [x, log (exp 1 + log (-1 / 2)), exp (-(exp 1 / 2))]

/-- The tree's logarithms, where `L` is one of `x` and `M` is one of `e - L`. -/
def sqrtLogs (L M : ℂ) : Logs sqrtTree :=
  ((((), (((), ((), (), L), M), (), 0), exp 1 - M), (), -(exp 1 / 2)), (), 0)

/-- The loop on which `x` goes `n` times round the unit circle, from 1. -/
def circle (n : Int) (t : ℝ) : Point := ofList (sqrtPoint (exp (n * (2 * π * I) * t)))

/-! ## Its value -/

theorem log_eq_of_im_eq_zero {z : ℂ} (h : z.im = 0) : log (exp z) = z := by
  have := Real.pi_pos
  exact Complex.log_exp (by grind) (by grind)

theorem exp_one_im : (exp 1).im = 0 := Complex.exp_ofReal_im 1

theorem exp_sqrt_constant : exp (log (exp 1 + log (-1 / 2))) = exp 1 + log (-1 / 2) :=
  Complex.exp_log fun h => by
    have := Complex.log_of_neg (x := -1 / 2) (by grind)
    rw [show ((-1 / 2 : ℝ) : ℂ) = -1 / 2 by simp] at this
    simpa [this, exp_one_im, Real.pi_ne_zero] using congrArg Complex.im h

/-- What the two gates above `inner` compute, where `N` is a logarithm of `inner`. -/
theorem half_log {L M N : ℂ} (hM : exp M = exp 1 - L) (hN : exp N = exp (exp 1 - M)) :
    exp (exp (log (exp 1 + log (-1 / 2))) - N) - -(exp 1 / 2) = L / 2 := by
  rw [exp_sqrt_constant, Complex.exp_sub, hN, ← Complex.exp_sub,
    show exp 1 + log (-1 / 2) - (exp 1 - M) = log (-1 / 2) + M by grind, Complex.exp_add, hM,
    Complex.exp_log (by grind)]
  clear hM hN; grind

theorem exp_half_sq (L : ℂ) : exp (L / 2) ^ 2 = exp L := by
  rw [pow_two, ← Complex.exp_add]; congr 1; grind

/-- In the specification, the tree is the principal square root, but at 0 and at `exp e`. -/
theorem eval_sqrtTree (h₀ : x ≠ 0) (h₁ : exp 1 - log x ≠ 0) :
    sqrtTree.eval (sqrtPoint x) = .num (exp (log x / 2)) := by
  simp [sqrtTree, sqrtPoint, Term.eval, Value.eml, h₀, h₁,
    log_eq_of_im_eq_zero (z := -(exp 1 / 2)) (by simp [exp_one_im]),
    half_log (Complex.exp_log h₁) (Complex.exp_log (Complex.exp_ne_zero _))]

theorem isFinite_sqrtTree (h₀ : x ≠ 0) (h₁ : exp 1 - log x ≠ 0) :
    Term.Finite (sqrtPoint x) sqrtTree := by
  simp [Term.Finite, sqrtTree, sqrtPoint, Term.eval, Value.eml, h₀, h₁]

theorem value_sqrtLogs {L M : ℂ} (hM : exp M = exp 1 - L) :
    value (ofList (sqrtPoint x)) sqrtTree (sqrtLogs L M) = exp (L / 2) := by
  rw [← half_log hM rfl]; exact sub_zero _

theorem principal_sqrtTree : principal (ofList (sqrtPoint 1)) sqrtTree = sqrtLogs 0 1 := by
  simp [sqrtTree, principal, value, sqrtLogs, ofList, sqrtPoint, log_eq_of_im_eq_zero (z := 1) rfl,
    log_eq_of_im_eq_zero (z := exp 1 - 1) (by simp [exp_one_im]),
    log_eq_of_im_eq_zero (z := -(exp 1 / 2)) (by simp [exp_one_im])]

/-! ## Its continuation -/

/-- The tree continues along `x = exp L`, for each path `L` from 0 on the imaginary axis. -/
theorem sqrtTree_continues {L : ℝ → ℂ} (hL : Continuous L) (start : L 0 = 0)
    (axis : Always fun t => (L t).re = 0)
    (hp : Always fun t => p t = ofList (sqrtPoint (exp (L t)))) :
    ∃ s, IsContinuation p sqrtTree s ∧ s 0 = principal (p 0) sqrtTree ∧
      Always fun t => value (p t) sqrtTree (s t) = exp (L t / 2) := by
  have e := continuous_const (exp 1)
  obtain ⟨M, hM, source, lifts⟩ := (e.sub hL).exists_log (l := 1) (fun t h₀ h₁ h =>
    Real.exp_ne_zero 1 (by simpa [axis t h₀ h₁, Complex.exp_re] using congrArg Complex.re h))
    (by simp [start])
  refine ⟨fun t => sqrtLogs (L t) (M t), ⟨?_, fun t h₀ h₁ => ?_⟩, ?_, fun t h₀ h₁ => ?_⟩
  · simp [sqrtTree, sqrtLogs, ContinuousLogs, hL, hM, e.sub hM, continuous_const]
  · simp [hp t h₀ h₁, sqrtTree, sqrtLogs, IsBranch, value, ofList, sqrtPoint, lifts t h₀ h₁]
  · simp only [hp.source, start, source, Complex.exp_zero, principal_sqrtTree]
  · simp only [hp t h₀ h₁, value_sqrtLogs (lifts t h₀ h₁)]

theorem isPath_circle (n : Int) :
    IsPath (ofList (sqrtPoint 1)) (ofList (sqrtPoint 1)) (circle n) where
  continuous
    | 0 => (continuous_ofReal.const_mul _).exp
    | k + 1 => continuous_const (ofList (sqrtPoint 1) (k + 1))
  source := by simp [circle]
  target := by simp [circle, Complex.exp_int_mul_two_pi_mul_I]

/-- **Once round the circle, the tree stays a root of `z ^ 2 = x`, and goes from 1 to -1.** -/
theorem sqrtTree_swaps :
    ∃ s, IsContinuation (circle 1) sqrtTree s ∧ s 0 = principal (circle 1 0) sqrtTree ∧
      (Always fun t => value (circle 1 t) sqrtTree (s t) ^ 2 = circle 1 t 0) ∧
      value (circle 1 0) sqrtTree (s 0) = 1 ∧ value (circle 1 1) sqrtTree (s 1) = -1 := by
  obtain ⟨s, continues, start, root⟩ := sqrtTree_continues (p := circle 1)
    (continuous_ofReal.const_mul ((1 : Int) * (2 * π * I))) (by simp) (fun _ _ _ => by simp)
    fun _ _ _ => rfl
  refine ⟨s, continues, start, fun t h₀ h₁ => ?_, by simpa using root.source, ?_⟩
  · exact (congrArg (· ^ 2) (root t h₀ h₁)).trans (exp_half_sq _)
  · rw [root.target, ← Complex.exp_pi_mul_I, Complex.ofReal_one]
    exact congrArg exp (by clear root start; grind)

/-- A commutator passes only through points of its loops. -/
theorem Word.path_mem {ι : Type} {γ : ι → ℝ → Point} {P : Point → Prop} (h : ∀ i t, P (γ i t))
    {d : Nat} (w : Word ι d) (t : ℝ) : P (w.path γ t) := by
  induction w generalizing t with
  | letter i => exact h i t
  | bracket _ _ hu hv =>
    simp only [Word.path, commutator, append, reverse]
    split <;> split <;> first | exact hu _ | exact hv _

/-- The tree continues along each 3-fold commutator of turns round the circle, and returns. -/
theorem sqrtTree_returns (w : Word Int 3) :
    ∃ s, IsContinuation (w.path circle) sqrtTree s ∧ s 1 = s 0 := by
  have loop := w.isPath isPath_circle
  have on := w.path_mem (γ := circle) (P := fun y => Complex.abs (y 0) = 1 ∧
    y = ofList (sqrtPoint (y 0))) fun n t => ⟨(Complex.abs_exp _).trans (by simp), rfl⟩
  obtain ⟨L, hL, start, lifts⟩ := (loop.continuous 0).exists_log (l := 0)
    (fun t _ _ h => by simpa [h] using (on t).1) (by rw [loop.source]; exact Complex.exp_zero)
  obtain ⟨s, continues, -⟩ := sqrtTree_continues (p := w.path circle) hL start
    (fun t h₀ h₁ => Real.exp_eq_one_iff.1 (by rw [← Complex.abs_exp, lifts t h₀ h₁, (on t).1]))
    fun t h₀ h₁ => by simpa only [lifts t h₀ h₁] using (on t).2
  exact ⟨s, continues, continues.returns isPath_circle (by decide)⟩

end Eml.Quintic
