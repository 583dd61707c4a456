module

/-!
# Cauchy sequences of rationals

The raw material of ℝ: Cauchy sequences are closed under sums and products, and under inverses away
from zero. `f ≤ g` says that `f` is eventually below `g + ε`, for each `ε > 0`. It is a total
preorder, and the operations respect it.
-/

public section

namespace Eml

open Lean.Grind

/-- The property holds of all large numbers. -/
@[expose] def Eventually (p : Nat → Prop) : Prop := ∃ N, ∀ n, N ≤ n → p n

namespace Eventually

variable {p q : Nat → Prop}

theorem of_forall (h : ∀ n, p n) : Eventually p := ⟨0, fun n _ => h n⟩

theorem mono (h : Eventually p) (hpq : ∀ n, p n → q n) : Eventually q :=
  h.imp fun _ hN n hn => hpq n (hN n hn)

theorem and : Eventually p → Eventually q → Eventually fun n => p n ∧ q n
  | ⟨M, hM⟩, ⟨N, hN⟩ => ⟨M + N, fun n _ => ⟨hM n (by omega), hN n (by omega)⟩⟩

theorem «exists» : Eventually p → ∃ n, p n
  | ⟨N, h⟩ => ⟨N, h N (Nat.le_refl N)⟩

end Eventually

/-- A Cauchy sequence of rationals. -/
@[ext] structure CauSeq where
  /-- The terms. -/
  val : Nat → Rat
  /-- Late terms are close. The order of `m` and `n` is free, so one inequality is enough. -/
  cauchy : ∀ ε > 0, ∃ N, ∀ m n, N ≤ m → N ≤ n → val m - val n < ε

namespace CauSeq

instance : CoeFun CauSeq fun _ => Nat → Rat := ⟨val⟩

/-- A Cauchy sequence is bounded, so its product with a small number is small. -/
theorem mul_small (f : CauSeq) {ε : Rat} (hε : 0 < ε) :
    ∃ δ > 0, Eventually fun n => ∀ b, b < δ → -b < δ → f n * b < ε := by
  obtain ⟨N, hN⟩ := f.cauchy 1 (by decide)
  obtain ⟨B, h₁, h₂⟩ : ∃ B, f N + 1 ≤ B ∧ 1 - f N ≤ B := ⟨max (f N + 1) (1 - f N), by grind⟩
  have hB : 0 < B := by grind
  obtain ⟨δ, hδ, rfl⟩ : ∃ δ > 0, ε = B * δ :=
    ⟨ε * B⁻¹, Rat.mul_pos hε (Rat.inv_pos.2 hB), by grind⟩
  refine ⟨δ, hδ, N, fun n hn b _ _ => ?_⟩
  have := hN n N hn (Nat.le_refl N)
  have := hN N n (Nat.le_refl N) hn
  have : 0 < (B - f n) * (δ + b) := Rat.mul_pos (by grind) (by grind)
  have : 0 < (B + f n) * (δ - b) := Rat.mul_pos (by grind) (by grind)
  grind

/-- The constant sequence. -/
@[expose, simp] def const (q : Rat) : CauSeq := ⟨fun _ => q, fun _ _ => ⟨0, by grind⟩⟩

/-- The termwise negative. -/
@[expose, simp] def neg (f : CauSeq) : CauSeq where
  val n := -f n
  cauchy ε hε := (f.cauchy ε hε).imp fun _ h m n hm hn => by have := h n m hn hm; grind

/-- The termwise sum. -/
@[expose, simp] def add (f g : CauSeq) : CauSeq where
  val n := f n + g n
  cauchy ε hε := by
    obtain ⟨M, hM⟩ := f.cauchy (ε / 2) (by grind)
    obtain ⟨N, hN⟩ := g.cauchy (ε / 2) (by grind)
    refine ⟨M + N, fun m n _ _ => ?_⟩
    have := hM m n (by omega) (by omega)
    have := hN m n (by omega) (by omega)
    grind

/-- The termwise product. -/
@[expose, simp] def mul (f g : CauSeq) : CauSeq where
  val n := f n * g n
  cauchy ε hε := by
    have half (f g : CauSeq) :
        ∃ N, ∀ k m n, N ≤ k → N ≤ m → N ≤ n → f k * (g m - g n) < ε / 2 := by
      obtain ⟨δ, hδ, M, hM⟩ := f.mul_small (ε := ε / 2) (by grind)
      obtain ⟨N, hN⟩ := g.cauchy δ hδ
      refine ⟨M + N, fun k m n _ _ _ => hM k (by omega) _ (hN m n (by omega) (by omega)) ?_⟩
      have := hN n m (by omega) (by omega)
      grind
    obtain ⟨M, hM⟩ := half f g
    obtain ⟨N, hN⟩ := half g f
    refine ⟨M + N, fun m n _ _ => ?_⟩
    have := hM m m n (by omega) (by omega) (by omega)
    have := hN n m n (by omega) (by omega) (by omega)
    grind

/-- The termwise inverse of a sequence that stays above a positive number. -/
@[expose, simp] def inv (f : CauSeq) {δ : Rat} (hδ : 0 < δ) (h : Eventually fun n => δ < f n) :
    CauSeq where
  val n := (f n)⁻¹
  cauchy ε hε := by
    obtain ⟨M, hM⟩ := h
    obtain ⟨N, hN⟩ := f.cauchy (ε * δ * δ) (Rat.mul_pos (Rat.mul_pos hε hδ) hδ)
    refine ⟨M + N, fun m n _ _ => ?_⟩
    have hm := hM m (by omega)
    have hn := hM n (by omega)
    have hm₀ : 0 < f m := by grind
    have hn₀ : 0 < f n := by grind
    have h₁ := hN n m (by omega) (by omega)
    have h₂ := Rat.mul_lt_mul_of_pos_left hm (Rat.mul_pos hε hδ)
    have h₃ := Rat.mul_lt_mul_of_pos_left hn (Rat.mul_pos hε hm₀)
    have : ((f m)⁻¹ - (f n)⁻¹) * (f m * f n) = f n - f m := by
      clear h₁ h₂ h₃ hM hN; grind
    rw [← Field.IsOrdered.mul_lt_mul_iff_of_pos_right (Rat.mul_pos hm₀ hn₀), this]
    clear this hM hN; grind

instance : LE CauSeq := ⟨fun f g => ∀ ε > 0, Eventually fun n => f n < g n + ε⟩

variable {f g h f' g' : CauSeq}

theorem le_of_eventually (h : Eventually fun n => f n ≤ g n) : f ≤ g :=
  fun _ _ => h.mono (by grind)

theorem le_refl (f : CauSeq) : f ≤ f := le_of_eventually (.of_forall fun _ => Rat.le_refl)

theorem le_trans (h₁ : f ≤ g) (h₂ : g ≤ h) : f ≤ h := fun ε _ =>
  ((h₁ (ε / 2) (by grind)).and (h₂ (ε / 2) (by grind))).mono (by grind)

/-- Where `f ≤ g` fails, a gap opens for good. -/
theorem exists_gap (h : ¬f ≤ g) :
    ∃ a b : Rat, a < b ∧ Eventually fun n => g n < a ∧ b < f n := by
  obtain ⟨ε, hε, h⟩ : ∃ ε > 0, ∀ N, ∃ n, N ≤ n ∧ ¬f n < g n + ε := by
    change ¬∀ ε > 0, Eventually fun n => f n < g n + ε at h
    simpa [Eventually] using h
  obtain ⟨M, hM⟩ := f.cauchy (ε / 3) (by grind)
  obtain ⟨N, hN⟩ := g.cauchy (ε / 3) (by grind)
  obtain ⟨k, hk, gap⟩ := h (M + N)
  refine ⟨g k + ε / 3, f k - ε / 3, by clear h hM hN; grind, M + N, fun n _ => ?_⟩
  have := hM k n (by omega) (by omega)
  have := hN n k (by omega) (by omega)
  clear h hM hN; grind

theorem le_total (f g : CauSeq) : f ≤ g ∨ g ≤ f :=
  Classical.or_iff_not_imp_left.2 fun h =>
    have ⟨_, _, _, h⟩ := exists_gap h
    le_of_eventually (h.mono (by grind))

@[simp] theorem const_le_const {p q : Rat} : const p ≤ const q ↔ p ≤ q := by
  refine ⟨fun h => Rat.not_lt.1 fun _ => ?_, fun h => le_of_eventually (.of_forall fun _ => h)⟩
  obtain ⟨_, h⟩ := (h (p - q) (by grind)).exists
  grind [const]

theorem neg_le_neg (h : f ≤ g) : neg g ≤ neg f := fun ε hε => (h ε hε).mono (by grind [neg])

theorem add_le_add (h₁ : f ≤ f') (h₂ : g ≤ g') : add f g ≤ add f' g' := fun ε _ =>
  ((h₁ (ε / 2) (by grind)).and (h₂ (ε / 2) (by grind))).mono (by grind [add])

theorem mul_le_mul (hf : f ≤ f' ∧ f' ≤ f) (hg : g ≤ g' ∧ g' ≤ g) : mul f g ≤ mul f' g' := by
  intro ε hε
  have half (k : CauSeq) {f f' : CauSeq} (h : f ≤ f' ∧ f' ≤ f) :
      Eventually fun n => k n * (f n - f' n) < ε / 2 := by
    obtain ⟨δ, hδ, hk⟩ := k.mul_small (ε := ε / 2) (by grind)
    exact (hk.and ((h.1 δ hδ).and (h.2 δ hδ))).mono fun n ⟨h, _⟩ => h _ (by grind) (by grind)
  exact ((half g hf).and (half f' hg)).mono (by grind [mul])

end CauSeq

end Eml
