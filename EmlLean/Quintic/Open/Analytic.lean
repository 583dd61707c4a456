module

public import EmlLean.Quintic.Open.Near
public import EmlLean.Quintic.Open.Series

/-!
# Analytic functions of five roots

`Analytic f x` asks for a power series on each small complex disc centred at `x`, with a bound that
is uniform over the discs. So only series in one variable occur.

* `Analytic.add`, `Analytic.mul`, `Analytic.exp`, `Analytic.log`: ways to build such functions.
* `exists_isLog`, `IsLog.unique`: where one is not 0 it has a logarithm, unique up to a constant.
-/

@[expose] public noncomputable section

namespace Eml.Quintic

open Complex (abs exp log expTerm expSum)

/-! ## The series of `exp` and `log` -/

section

variable {f L : ℂ → ℂ} {m : ℝ}

theorem Series.term (h : Series f m) (n : Nat) : Series (fun z => expTerm (f z) n) (m ^ n) := by
  induction n with
  | zero => simpa using series_const 1
  | succ n ih =>
    have := Real.natCast_nonneg n
    have small : abs ((n + 1 : ℝ) : ℂ)⁻¹ ≤ 1 := by
      rw [Complex.abs_inv, Complex.abs_ofReal, abs_of_nonneg (by grind)]
      simpa using inv_le_inv_of_le (b := n + 1) zero_lt_one (by grind)
    have ne : ((n + 1 : ℝ) : ℂ) ≠ 0 := Complex.ofReal_ne_zero.2 (by grind)
    refine ((ih.mul h).mul ((series_const _).mono small fun _ _ => rfl)).mono
      (by simp [pow_succ]) fun z _ => ?_
    rw [mul_comm _ (f z), ← Complex.succ_mul_expTerm, mul_comm _ (expTerm _ _), mul_assoc,
      mul_inv_cancel ne, mul_one]

theorem Series.exp_tail (h : Series f m) (small : m ≤ 1 / 2) :
    Series (fun z => exp (f z) - 1 - f z) (2 * m ^ 2) := by
  have half (n) := mul_le_mul_of_nonneg_left small (pow_nonneg h.nonneg n)
  have sums (n) :
      Series (fun z => expSum (f z) (n + 2) - 1 - f z) (2 * m ^ 2 - 2 * m ^ (n + 2)) := by
    induction n with
    | zero =>
      refine (series_const 0).mono (by simp) fun z _ => ?_
      simp [Complex.expSum_succ, expTerm, factorial]; grind
    | succ n ih =>
      refine (ih.add (h.term (n + 2))).mono ?_ fun z _ => by rw [Complex.expSum_succ]; grind
      have := half (n + 2); rw [pow_succ m (n + 2)]; clear ih half; grind
  refine .limit fun ε hε => ?_
  obtain ⟨n, hn⟩ := exists_pow_le h.nonneg small hε
  have := half n; have := half (n + 1); have := pow_nonneg h.nonneg (n + 2)
  refine ⟨_, (sums n).mono (by clear sums half; grind) fun _ _ => rfl, fun z hz => ?_⟩
  have bound := Complex.exp_bound (z := f z) (n := n + 2) (by
    have := h.abs_le hz; have := Real.natCast_nonneg (n + 2); clear sums half; grind)
  have := (h.term (n + 2)).abs_le hz
  rw [← Complex.abs_expTerm] at bound
  rw [show ∀ a b : ℂ, a - 1 - f z - (b - 1 - f z) = a - b by clear sums half; grind]
  simp only [pow_succ] at *; clear sums half; grind

theorem Series.exp (h : Series f m) (small : m ≤ 1 / 2) :
    Series (fun z => exp (f z) - 1) (2 * m) :=
  ((h.exp_tail small).add h).mono
    (by have := mul_le_mul_of_nonneg_left small h.nonneg; grind) fun _ _ => by grind

/-- A step of Newton's method for the logarithm halves the error. -/
theorem Series.newton (h : Series f m) (small : m ≤ 1 / 8) :
    Series (fun z => (1 + f z) * Complex.exp (-f z) - 1) (m / 2) := by
  have factor := ((series_const 1).add h).mono (N := 3 / 2) (by simp; grind) fun _ _ => rfl
  exact ((factor.mul (h.neg.exp_tail (by grind))).add (h.mul h).neg).mono
    (by have := mul_le_mul_of_nonneg_left small h.nonneg; grind) fun _ _ => by grind

theorem log_exp_of_small {z : ℂ} (h : abs z ≤ 3) : log (exp z) = z := by
  have := Real.three_lt_pi; have := abs_le.1 (Complex.abs_im_le_abs z)
  exact Complex.log_exp (by grind) (by grind)

theorem Series.log (h : Series (fun z => Complex.exp (L z) - 1) m) (small : m ≤ 1 / 8)
    (bound : ∀ z, abs z ≤ 1 → abs (L z) ≤ 1) : Series L (2 * m) := by
  have steps (n : Nat) : ∃ g e, e ≤ m ∧ e ≤ (1 / 2) ^ n ∧ Series g (2 * m - 2 * e) ∧
      Series (fun z => Complex.exp (L z - g z) - 1) e := by
    induction n with
    | zero => exact ⟨fun _ => 0, m, le_rfl, by grind, by simpa using series_const 0, by simpa⟩
    | succ n ih =>
      obtain ⟨g, e, le, rate, hg, he⟩ := ih
      have := he.nonneg
      refine ⟨_, e / 2, by grind, by rw [pow_succ]; grind,
        (hg.add he).mono (by grind) fun _ _ => rfl,
        (he.newton (by grind)).mono le_rfl fun z _ => ?_⟩
      rw [show ∀ a : ℂ, 1 + (a - 1) = a by grind, ← Complex.exp_add]; congr 2; grind
  refine .limit fun ε hε => ?_
  obtain ⟨δ, hδ, near⟩ := log_small hε
  obtain ⟨n, hn⟩ := exists_pow_le (r := 1 / 2) (ε := δ / 2) (by grind) le_rfl (by grind)
  obtain ⟨g, e, -, rate, hg, he⟩ := steps n
  have hg := hg.mono (N := 2 * m) (by have := he.nonneg; grind) fun _ _ => rfl
  refine ⟨g, hg, fun z hz => ?_⟩
  have size := abs_add_le_add (bound z hz) (hg.neg.abs_le hz)
  rw [← sub_eq_add_neg] at size
  rw [← log_exp_of_small (le_trans size (by grind))]
  exact le_of_lt (near _ (lt_of_le_of_lt (le_trans (he.abs_le hz) (le_trans rate hn)) (by grind)))

end

/-! ## Analytic functions -/

variable {f g L K : Roots → ℂ} {x : Roots} {ε : ℝ}

/-- On the discs centred at `x`, the change in `f` is a power series, small if the disc is. -/
def Analytic (f : Roots → ℂ) (x : Roots) : Prop :=
  ∀ ε, 0 < ε → Near x fun y => Series (fun u => f (line x y u) - f x) ε

theorem Analytic.continuous (h : Analytic f x) (hε : 0 < ε) :
    Near x fun y => abs (f y - f x) < ε :=
  (h (ε / 2) (by grind)).mono fun _ k =>
    lt_of_le_of_lt (b := ε / 2) (by simpa using k.abs_le (z := 1) (by simp)) (by grind)

theorem Analytic.near_ne (h : Analytic f x) (ne : f x ≠ 0) : Near x fun y => f y ≠ 0 :=
  (h.continuous (Complex.abs_pos ne)).mono fun _ k e => by simp [e] at k

theorem Analytic.congr (h : Analytic f x) (e : Near x fun y => g y = f y) : Analytic g x :=
  fun ε hε => ((h ε hε).and e.disc).mono fun _ k =>
    k.1.mono le_rfl fun u hu => by rw [k.2 u hu, e.self]

theorem Analytic.relabel {σ : Perm} (h : Analytic f (σ.act x)) :
    Analytic (fun y => f (σ.act y)) x := fun ε hε => (h ε hε).comp_act

theorem analytic_const (c : ℂ) : Analytic (fun _ => c) x := fun _ hε =>
  .of_forall fun _ => (series_const 0).mono (by simpa using le_of_lt hε) (by simp)

theorem analytic_coordinate (i : Fin 5) : Analytic (fun y => y i) x := fun _ hε =>
  (near_coordinate x i hε).mono fun y k => (series_id.mul (series_const (y i - x i))).mono
    (by simpa using le_of_lt k) fun _ _ => by simp only [line]; grind

theorem Analytic.add (hf : Analytic f x) (hg : Analytic g x) : Analytic (fun y => f y + g y) x :=
  fun ε hε => ((hf (ε / 2) (by grind)).and (hg (ε / 2) (by grind))).mono fun _ k =>
    (k.1.add k.2).mono (by grind) fun _ _ => by grind

theorem Analytic.mul (hf : Analytic f x) (hg : Analytic g x) :
    Analytic (fun y => f y * g y) x := fun ε hε => by
  obtain ⟨δ, hδ, δ₁, small⟩ := exists_mul_le (M := 1 + abs (g x) + abs (f x))
    (by have := Complex.abs_nonneg (f x); have := Complex.abs_nonneg (g x); grind) hε
  refine ((hf δ hδ).and ((hg δ hδ).and (hg 1 zero_lt_one))).mono fun _ ⟨a, b, c⟩ => ?_
  exact ((a.mul (c.add (series_const (g x)))).add (b.mul (series_const (f x)))).mono
    (by rwa [← mul_add]) fun _ _ => by clear small; grind

theorem Analytic.neg (h : Analytic f x) : Analytic (fun y => -f y) x := by
  simpa using (analytic_const (-1)).mul h

theorem Analytic.sub (hf : Analytic f x) (hg : Analytic g x) : Analytic (fun y => f y - g y) x := by
  simpa only [sub_eq_add_neg] using hf.add hg.neg

theorem Analytic.exp (h : Analytic f x) : Analytic (fun y => exp (f y)) x := by
  have unit : Analytic (fun y => Complex.exp (f y - f x)) x := fun ε hε =>
    have ⟨δ, _, _, _⟩ := exists_mul_le zero_le_one hε
    (h (δ / 2) (by grind)).mono fun _ k => (k.exp (by grind)).mono (by grind) (by simp)
  simpa only [Complex.exp_sub, div_mul_cancel _ (Complex.exp_ne_zero _)] using
    unit.mul (analytic_const (Complex.exp (f x)))

/-- A logarithm of an analytic function is analytic, if it does not jump. -/
theorem Analytic.log (h : Analytic f x) (e : Near x fun y => Complex.exp (L y) = f y)
    (bound : Near x fun y => abs (L y - L x) ≤ 1) : Analytic L x := fun ε hε => by
  have unit : Analytic (fun y => Complex.exp (L y - L x)) x := by
    simpa only [Complex.exp_sub, div_eq_mul_inv] using (h.congr e).mul (analytic_const _)
  obtain ⟨δ, _, _, _⟩ := exists_mul_le zero_le_one hε
  refine ((unit (δ / 8) (by grind)).and bound.disc).mono fun y ⟨k, bound⟩ => ?_
  simp only [sub_self, Complex.exp_zero] at k
  exact (k.log (by grind) bound).mono (by grind) fun _ _ => rfl

/-! ## Local logarithms -/

/-- Near `x`, `L` is an analytic logarithm of `f`. -/
def IsLog (L f : Roots → ℂ) (x : Roots) : Prop := Near x fun y => Analytic L y ∧ exp (L y) = f y

theorem exists_isLog (h : Near x (Analytic f)) (ne : f x ≠ 0) :
    ∃ L, IsLog L f x ∧ L x = log (f x) := by
  obtain ⟨δ, hδ, small⟩ := log_small (ε := 1 / 2) (by grind)
  have one : f x / f x = 1 := mul_inv_cancel ne
  have ratio : Analytic (fun y => f y / f x) x := h.self.mul (analytic_const _)
  have close := (ratio.continuous hδ).mono fun y k => small (f y / f x) (one ▸ k)
  have logs : Near x fun y => exp (log (f y / f x) + log (f x)) = f y :=
    (h.self.near_ne ne).mono fun y k => by
      rw [Complex.exp_add, Complex.exp_log ne, Complex.exp_log (div_ne_zero k ne),
        div_mul_cancel _ ne]
  refine ⟨fun y => log (f y / f x) + log (f x), ?_, by simp [one]⟩
  refine (h.and (logs.near.and close.near)).mono fun y ⟨h, logs, close⟩ =>
    ⟨h.log logs (close.mono fun z k => ?_), logs.self⟩
  rw [show ∀ a b c : ℂ, a + c - (b + c) = a + -b by clear small; grind]
  exact le_trans (abs_add_le_add (le_of_lt k) (Complex.abs_neg _ ▸ le_of_lt close.self))
    (by clear small; grind)

theorem IsLog.congr (h : IsLog L f x) (e : Near x fun y => f y = g y) : IsLog L g x :=
  (Near.and h e).mono fun _ k => ⟨k.1.1, k.1.2.trans k.2⟩

theorem IsLog.ne_zero (h : IsLog L f x) : f x ≠ 0 := (Near.self h).2 ▸ Complex.exp_ne_zero _

/-- Two logarithms of one function differ by a constant. -/
theorem IsLog.unique (hL : IsLog L f x) (hK : IsLog K f x) :
    ∃ c, exp c = 1 ∧ Near x fun y => L y = K y + c := by
  have one : Near x fun y => exp (L y - K y) = 1 := (Near.and hL hK).mono fun y k => by
    rw [Complex.exp_sub, k.1.2, ← k.2.2]; exact mul_inv_cancel (Complex.exp_ne_zero _)
  have close := ((Near.self hL).1.sub (Near.self hK).1).continuous zero_lt_one
  refine ⟨_, one.self, (one.and close).mono fun y k => ?_⟩
  have := eq_zero_of_exp_eq_one (by rw [Complex.exp_sub, k.1, one.self, div_one]) (le_of_lt k.2)
  clear k; grind

end Eml.Quintic
