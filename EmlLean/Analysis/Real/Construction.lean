module

public import EmlLean.Analysis.Field
import EmlLean.Analysis.Real.Cauchy

/-!
# The real numbers

`ℝ` is the Cauchy sequences of rationals, up to sequences that tend to zero. The construction is
private to this file. What it exports determines ℝ up to isomorphism:

* the instances `Field ℝ`, `IsLinearOrder ℝ` and `OrderedRing ℝ`: it is an ordered field;
* `Real.exists_isLUB`: it is complete.

As usual in Lean, `x / 0 = 0`.
-/

namespace Eml

open Lean.Grind

/-- Two Cauchy sequences have the same limit. -/
def CauSeq.setoid : Setoid CauSeq where
  r f g := f ≤ g ∧ g ≤ f
  iseqv := ⟨fun f => ⟨f.le_refl, f.le_refl⟩, And.symm,
    fun h k => ⟨CauSeq.le_trans h.1 k.1, CauSeq.le_trans k.2 h.2⟩⟩

/-- The real numbers. -/
public structure Real where
  private ofQuotient ::
  private toQuotient : Quotient CauSeq.setoid

@[inherit_doc] scoped notation "ℝ" => Real

noncomputable section

namespace Real

/-- The limit of a Cauchy sequence. -/
def lim (f : CauSeq) : ℝ := ⟨Quotient.mk _ f⟩

theorem exists_lim : ∀ x : ℝ, ∃ f, lim f = x
  | ⟨q⟩ => q.exists_rep.imp fun _ h => congrArg ofQuotient h

@[elab_as_elim] theorem ind {p : ℝ → Prop} (x : ℝ) (lim : ∀ f, p (lim f)) : p x :=
  have ⟨f, h⟩ := exists_lim x
  h ▸ lim f

theorem lim_eq_lim {f g : CauSeq} : lim f = lim g ↔ f ≤ g ∧ g ≤ f :=
  ⟨fun h => Quotient.exact (congrArg toQuotient h),
    fun h => congrArg ofQuotient (Quotient.sound h)⟩

/-- Some Cauchy sequence with the given limit. -/
def seq (x : ℝ) : CauSeq := (exists_lim x).choose

theorem seq_lim (f : CauSeq) : seq (lim f) ≤ f ∧ f ≤ seq (lim f) :=
  lim_eq_lim.1 (exists_lim _).choose_spec

/-! ## The ring -/

/-- A rational as a real number. -/
public def ofRat (q : Rat) : ℝ := lim (.const q)

/-- The sum; write `x + y`. -/
public protected def add (x y : ℝ) : ℝ := lim (x.seq.add y.seq)

/-- The product; write `x * y`. -/
public protected def mul (x y : ℝ) : ℝ := lim (x.seq.mul y.seq)

/-- The negative; write `-x`. -/
public protected def neg (x : ℝ) : ℝ := lim x.seq.neg

/-- The order; write `x ≤ y`. -/
public protected def le (x y : ℝ) : Prop := x.seq ≤ y.seq

public instance : NatCast ℝ := ⟨fun n => ofRat n⟩
public instance : IntCast ℝ := ⟨fun n => ofRat n⟩
public instance (n : Nat) : OfNat ℝ n := ⟨ofRat n⟩
public instance : Inhabited ℝ := ⟨0⟩
public instance : Add ℝ := ⟨Real.add⟩
public instance : Mul ℝ := ⟨Real.mul⟩
public instance : Neg ℝ := ⟨Real.neg⟩
public instance : Sub ℝ := ⟨fun x y => x + -y⟩
public instance : Pow ℝ Nat := ⟨fun x n => npowRec n x⟩
public instance : LE ℝ := ⟨Real.le⟩
public instance : LT ℝ := ⟨fun x y => ¬y ≤ x⟩

theorem lim_add (f g : CauSeq) : lim f + lim g = lim (f.add g) :=
  lim_eq_lim.2 ⟨CauSeq.add_le_add (seq_lim f).1 (seq_lim g).1,
    CauSeq.add_le_add (seq_lim f).2 (seq_lim g).2⟩

theorem lim_mul (f g : CauSeq) : lim f * lim g = lim (f.mul g) :=
  lim_eq_lim.2 ⟨CauSeq.mul_le_mul (seq_lim f) (seq_lim g),
    CauSeq.mul_le_mul (seq_lim f).symm (seq_lim g).symm⟩

theorem lim_neg (f : CauSeq) : -lim f = lim f.neg :=
  lim_eq_lim.2 ⟨CauSeq.neg_le_neg (seq_lim f).2, CauSeq.neg_le_neg (seq_lim f).1⟩

theorem lim_le {f g : CauSeq} : lim f ≤ lim g ↔ f ≤ g :=
  ⟨fun h => CauSeq.le_trans (seq_lim f).2 (CauSeq.le_trans h (seq_lim g).1),
    fun h => CauSeq.le_trans (seq_lim f).1 (CauSeq.le_trans h (seq_lim g).2)⟩

theorem ofNat_eq_lim (n : Nat) : (no_index (OfNat.ofNat n) : ℝ) = lim (.const n) := rfl

theorem lim_congr {f g : CauSeq} (h : Eventually fun n => f n = g n) : lim f = lim g :=
  lim_eq_lim.2 ⟨CauSeq.le_of_eventually (h.mono (by grind)),
    CauSeq.le_of_eventually (h.mono (by grind))⟩

/-- Proves a ring identity in the given variables term by term. -/
local macro "termwise" xs:(ppSpace colGt ident)* : tactic => `(tactic| (
  $[induction $xs:ident using ind];*
  simp only [ofNat_eq_lim, lim_add, lim_mul, lim_neg]
  exact lim_congr (.of_forall fun _ => by simp <;> grind)))

theorem ofRat_neg (q : Rat) : ofRat (-q) = -ofRat q := (lim_neg (.const q)).symm

public instance : CommRing ℝ where
  nsmul := ⟨fun n x => n * x⟩
  zsmul := ⟨fun n x => n * x⟩
  add_zero x := by termwise x
  add_comm x y := by termwise x y
  add_assoc x y z := by termwise x y z
  mul_comm x y := by termwise x y
  mul_assoc x y z := by termwise x y z
  mul_one x := by termwise x
  one_mul x := by termwise x
  left_distrib x y z := by termwise x y z
  right_distrib x y z := by termwise x y z
  zero_mul x := by termwise x
  mul_zero x := by termwise x
  neg_add_cancel x := by termwise x
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  sub_eq_add_neg _ _ := rfl
  ofNat_succ n := by
    simp only [ofNat_eq_lim, lim_add]
    exact lim_congr (.of_forall fun _ => Rat.natCast_add n 1)
  intCast_neg n := by exact ofRat_neg n
  neg_zsmul n x := by
    change ofRat (-n) * x = -(ofRat n * x)
    unfold ofRat
    termwise x

/-! ## The order -/

public instance : Std.IsLinearOrder ℝ where
  le_refl x := by exact x.seq.le_refl
  le_trans _ _ _ := by exact CauSeq.le_trans
  le_total x y := by exact x.seq.le_total y.seq
  le_antisymm x y h k := by
    induction x using ind
    induction y using ind
    exact lim_eq_lim.2 ⟨lim_le.1 h, lim_le.1 k⟩

public instance : Std.LawfulOrderLT ℝ where
  lt_iff x y := by exact ⟨fun h => ⟨(x.seq.le_total y.seq).resolve_right h, h⟩, And.right⟩

theorem ofRat_le {p q : Rat} : ofRat p ≤ ofRat q ↔ p ≤ q := lim_le.trans CauSeq.const_le_const

theorem ofRat_lt {p q : Rat} : ofRat p < ofRat q ↔ p < q := (not_congr ofRat_le).trans Rat.not_le

theorem ofRat_le_lim {q : Rat} {f : CauSeq} (h : Eventually fun n => q ≤ f n) : ofRat q ≤ lim f :=
  lim_le.2 (CauSeq.le_of_eventually h)

theorem lim_le_ofRat {q : Rat} {f : CauSeq} (h : Eventually fun n => f n ≤ q) : lim f ≤ ofRat q :=
  lim_le.2 (CauSeq.le_of_eventually h)

theorem lim_pos {f : CauSeq} : 0 < lim f ↔ ∃ δ > 0, Eventually fun n => δ < f n := by
  refine ⟨fun h => ?_, fun ⟨δ, hδ, h⟩ => ?_⟩
  · obtain ⟨a, b, _, h⟩ := CauSeq.exists_gap (g := .const 0) (mt lim_le.2 h)
    obtain ⟨_, ha, -⟩ := h.exists
    exact ⟨b, Std.lt_trans ha ‹a < b›, h.mono fun _ => And.right⟩
  · exact Std.lt_of_lt_of_le (ofRat_lt.2 hδ) (ofRat_le_lim (h.mono fun _ => Rat.le_of_lt))

theorem add_le_add_right' {x y : ℝ} (h : x ≤ y) (z : ℝ) : x + z ≤ y + z := by
  induction x using ind
  induction y using ind
  induction z using ind
  rw [lim_add, lim_add, lim_le]
  exact CauSeq.add_le_add (lim_le.1 h) (CauSeq.le_refl _)

public instance : OrderedAdd ℝ where
  add_le_left_iff {x y} z := by
    refine ⟨(add_le_add_right' · z), fun h => ?_⟩
    have cancel (w : ℝ) : w + z + -z = w := by termwise w z
    simpa only [cancel] using add_le_add_right' h (-z)

theorem mul_pos' {x y : ℝ} (hx : 0 < x) (hy : 0 < y) : 0 < x * y := by
  induction x using ind with | _ f
  induction y using ind with | _ g
  obtain ⟨a, ha, hf⟩ := lim_pos.1 hx
  obtain ⟨b, hb, hg⟩ := lim_pos.1 hy
  rw [lim_mul, lim_pos]
  refine ⟨a * b, Rat.mul_pos ha hb, (hf.and hg).mono fun n ⟨hf, hg⟩ => ?_⟩
  exact Std.lt_trans (Rat.mul_lt_mul_of_pos_left hg ha)
    (Rat.mul_lt_mul_of_pos_right hf (Std.lt_trans hb hg))

theorem mul_lt_mul' {x y z : ℝ} (h : x < y) (hz : 0 < z) : z * x < z * y := by
  have := mul_pos' hz (OrderedAdd.sub_pos_iff.2 h)
  rwa [show z * (y - x) = z * y - z * x by grind, OrderedAdd.sub_pos_iff] at this

public instance : OrderedRing ℝ where
  zero_lt_one := by exact ofRat_lt.2 (by decide)
  mul_lt_mul_of_pos_left := by exact mul_lt_mul'
  mul_lt_mul_of_pos_right {x y z} h hz := by
    simpa only [CommSemiring.mul_comm z] using mul_lt_mul' h hz

public instance : IsCharP ℝ 0 := inferInstance

/-! ## The field -/

theorem exists_inv_of_pos {x : ℝ} (h : 0 < x) : ∃ y, x * y = 1 := by
  induction x using ind with | _ f
  obtain ⟨δ, hδ, hf⟩ := lim_pos.1 h
  refine ⟨lim (f.inv hδ hf), (lim_mul ..).trans (lim_congr (hf.mono fun n hn => ?_))⟩
  exact Rat.mul_inv_cancel (f n) (by grind)

theorem exists_inv {x : ℝ} (h : x ≠ 0) : ∃ y, x * y = 1 := by
  by_cases hx : 0 < x
  · exact exists_inv_of_pos hx
  · obtain ⟨y, hy⟩ := exists_inv_of_pos (x := -x) (by grind)
    exact ⟨-y, by grind⟩

public instance : DecidableEq ℝ := fun _ _ => Classical.propDecidable _
public instance : DecidableLE ℝ := fun _ _ => Classical.propDecidable _
public instance : DecidableLT ℝ := fun _ _ => Classical.propDecidable _

/-- The inverse, and 0 at 0; write `x⁻¹`. -/
public protected def inv (x : ℝ) : ℝ := if h : x = 0 then 0 else (exists_inv h).choose

public instance : Inv ℝ := ⟨Real.inv⟩
public instance : Div ℝ := ⟨fun x y => x * y⁻¹⟩
public instance : Pow ℝ Int := ⟨zpowRec⟩

theorem inv_spec (x : ℝ) : (x = 0 → x⁻¹ = 0) ∧ (x ≠ 0 → x * x⁻¹ = 1) := by
  change (_ → Real.inv x = 0) ∧ (_ → x * Real.inv x = 1)
  exact ⟨fun h => dif_pos h, fun h => by rw [Real.inv, dif_neg h, (exists_inv h).choose_spec]⟩

public instance : Field ℝ where
  div_eq_mul_inv _ _ := rfl
  zero_ne_one := by grind
  inv_zero := by exact (inv_spec 0).1 rfl
  mul_inv_cancel := by exact (inv_spec _).2
  zpow_zero _ := rfl
  zpow_succ _ _ := rfl
  zpow_neg x := by
    refine zpowRec_neg (by have := inv_spec (x ^ 0); grind) fun y => ?_
    have := inv_spec y
    have := inv_spec y⁻¹
    by_cases y = 0 <;> by_cases y⁻¹ = 0 <;> grind

/-! ## Completeness -/

theorem exists_ofRat_btwn {x y : ℝ} (h : x < y) : ∃ q, x < ofRat q ∧ ofRat q < y := by
  induction x using ind with | _ f
  induction y using ind with | _ g
  obtain ⟨a, b, hab, h⟩ := CauSeq.exists_gap (mt lim_le.2 h)
  exact ⟨(a + b) / 2,
    Std.lt_of_le_of_lt (lim_le_ofRat (q := a) (h.mono (by grind))) (ofRat_lt.2 (by grind)),
    Std.lt_of_lt_of_le (ofRat_lt.2 (by grind)) (ofRat_le_lim (q := b) (h.mono (by grind)))⟩

theorem exists_lt_natCast_mul (q : Rat) {ε : Rat} (hε : 0 < ε) : ∃ k : Nat, q < k * ε := by
  refine ⟨((q / ε).floor + 1).toNat, (Rat.div_lt_iff hε).1 ?_⟩
  exact Std.lt_of_lt_of_le (Rat.lt_floor_add_one _) (Rat.intCast_le_intCast.2 (Int.self_le_toNat _))

/-- A proper, non-empty upper set of rationals has points within `ε` of its complement. -/
theorem exists_edge {U : Rat → Prop} (up : ∀ {p q}, U p → ¬U q → q < p) {a b ε : Rat}
    (ha : ¬U a) (hb : U b) (hε : 0 < ε) : ∃ q, U q ∧ ¬U (q - ε) := by
  refine Classical.byContradiction fun h => ?_
  have step (k : Nat) : ¬U (a + k * ε) := by
    induction k with
    | zero => simpa using ha
    | succ k ih =>
      refine fun hk => h ⟨_, hk, ?_⟩
      rwa [show a + (k + 1 : Nat) * ε - ε = a + k * ε by rw [Rat.natCast_add]; grind]
  obtain ⟨k, hk⟩ := exists_lt_natCast_mul (b - a) hε
  have := up hb (step k)
  clear h step up; grind

/-- Every Dedekind cut of the rationals is made by a real number. -/
theorem exists_cut {U : Rat → Prop} (up : ∀ {p q}, U p → ¬U q → q < p) {a b : Rat}
    (ha : ¬U a) (hb : U b) : ∃ x, (∀ q, U q → x ≤ ofRat q) ∧ ∀ q, ¬U q → ofRat q ≤ x := by
  have pos (n : Nat) : (0 : Rat) < (n + 1 : Nat) := Rat.natCast_pos.2 n.succ_pos
  obtain ⟨f, hf⟩ := Classical.axiomOfChoice fun n => exists_edge up ha hb (Rat.inv_pos.2 (pos n))
  have near (ε : Rat) (hε : 0 < ε) : Eventually fun n => ∀ q, U q → f n < q + ε := by
    obtain ⟨N, hN⟩ := exists_lt_natCast_mul 1 hε
    refine ⟨N, fun n hn q hq => ?_⟩
    have h₁ := up hq (hf n).2
    have h₂ := Rat.mul_lt_mul_of_pos_right (Rat.natCast_lt_natCast.2 (Nat.lt_succ_of_le hn)) hε
    have h₃ := (Rat.div_lt_iff' (pos n)).2 (Std.lt_trans hN h₂)
    rw [one_div] at h₃
    generalize ((n + 1 : Nat) : Rat)⁻¹ = δ at h₁ h₃
    clear hf up h₂ hN pos; grind
  refine ⟨lim ⟨f, fun ε hε => (near ε hε).imp fun N h m n hm _ => ?_⟩, fun q hq => ?_, fun q hq => ?_⟩
  · exact Rat.sub_lt_iff.2 (Rat.add_comm .. ▸ h m hm _ (hf n).1)
  · exact lim_le.2 fun ε hε => (near ε hε).mono fun _ h => h q hq
  · exact ofRat_le_lim (.of_forall fun n => Rat.le_of_lt (up (hf n).1 hq))

/-- `x` is the least upper bound of `S`. -/
@[expose] public def IsLUB (S : ℝ → Prop) (x : ℝ) : Prop :=
  (∀ s, S s → s ≤ x) ∧ ∀ y, (∀ s, S s → s ≤ y) → x ≤ y

/-- **Completeness**: a non-empty set that is bounded above has a least upper bound. -/
public theorem exists_isLUB {S : ℝ → Prop} (hne : ∃ s, S s) (hbdd : ∃ b, ∀ s, S s → s ≤ b) :
    ∃ x, IsLUB S x := by
  obtain ⟨s₀, hs₀⟩ := hne
  obtain ⟨B, hB⟩ := hbdd
  obtain ⟨a, -, ha⟩ := exists_ofRat_btwn (x := s₀ - 1) (y := s₀) (by grind)
  obtain ⟨b, hb, -⟩ := exists_ofRat_btwn (x := B) (y := B + 1) (by grind)
  obtain ⟨x, h₁, h₂⟩ := exists_cut (U := fun q => ∀ s, S s → s ≤ ofRat q) (a := a) (b := b)
    (fun hp hq => ofRat_lt.1 fun h => hq fun s hs => Std.le_trans (hp s hs) h)
    (fun h => ha (h s₀ hs₀)) (fun s hs => Std.le_trans (hB s hs) (Std.le_of_lt hb))
  refine ⟨x, fun s hs => Std.not_lt.1 fun h => ?_, fun y hy => Std.not_lt.1 fun h => ?_⟩
  · obtain ⟨q, hx, hq⟩ := exists_ofRat_btwn h
    exact hx (h₂ q fun h => hq (h s hs))
  · obtain ⟨q, hq, hx⟩ := exists_ofRat_btwn h
    exact hx (h₁ q fun s hs => Std.le_trans (hy s hs) (Std.le_of_lt hq))

end Real

end

end Eml
