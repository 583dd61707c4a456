module
public import EmlLean.Rules.Gates
public import EmlLean.Symbolic.Numbers

/-!
# Evaluating any tree, symbolically

`Tower point t d v` says that `exp`, applied `d` times to the tree's value, gives `v`. Most
logarithms in a tree reach only an exponential, where their branch does not matter: asking for the
exponential directly needs no case split on signs. `Tower.equals` and `Tower.differs` conclude in
the words of the specification.
-/

public section

namespace Eml

open Value Symbolic

/-- `exp`, applied `d` times to a value. -/
@[expose] noncomputable def Value.tower (v : Value) : Nat → Value
  | 0 => v
  | d + 1 => (v.tower d).exp

/-- At this point, `exp` applied `d` times to the tree's value gives `v`. -/
@[expose] def Tower (point : List ℂ) (t : Term) (d : Nat) (v : Value) : Prop :=
  (t.eval point).tower d = v

/-- The 7-node logarithm of a tree. -/
abbrev Term.ln (t : Term) : Term := .eml .one (.eml (.eml .one t) .one)

namespace Tower

variable {point : List ℂ} {t a b : Term} {d : Nat} {u v : Value} {z w l c : ℂ} {x y f g : ℝ}

theorem one (point : List ℂ) : Tower point .one 0 (num (scaled 1 0 0 0)) :=
  congrArg num (parts_plain 1 0).symm

theorem var (point : List ℂ) (n : Nat) (x : ℝ) (h : point[n]? = some (x : ℂ)) (e : x = y) :
    Tower point (.var n) 0 (num (scaled y 0 0 0)) := by
  rw [parts_plain, ← e]; exact Yields.var point n x h

/-! ## Going up and down the tower -/

theorem up (h : Tower point t d (num z)) (e : z = ⟨x, y⟩) :
    Tower point t (d + 1) (num (scaled 1 0 x y)) := by
  rw [Tower, tower, h, exp_num, e, scaled_one]

theorem up_negInf (h : Tower point t d negInf) : Tower point t (d + 1) (num (scaled 0 0 0 0)) := by
  rw [Tower, tower, h, exp_negInf, eq_zero 0 0 rfl rfl]

theorem up_posInf (h : Tower point t d posInf) : Tower point t (d + 1) posInf := congrArg Value.exp h

theorem up_undefined (h : Tower point t d undefined) : Tower point t (d + 1) undefined :=
  congrArg Value.exp h

theorem down_posInf (h : Tower point t d posInf) : Tower point t 0 posInf := by
  induction d with
  | zero => exact h
  | succ d ih => exact ih (eq_posInf_of_exp h)

theorem down_undefined (h : Tower point t d undefined) : Tower point t 0 undefined := by
  induction d with
  | zero => exact h
  | succ d ih =>
    refine ih ?_
    rw [Tower, tower] at h
    cases e : (t.eval point).tower d <;> simp [e] at h
    exact e

theorem down_num (h : Tower point t (d + 1) (num z)) : ∃ w, (t.eval point).exp = num w := by
  induction d generalizing z with
  | zero => exact ⟨z, h⟩
  | succ d ih =>
    obtain ⟨e, -⟩ | ⟨_, e, -⟩ := of_exp_eq_num h
    · exact absurd e exp_ne_negInf
    · exact ih e

/-- `eml a 1` is the exponential of `a`. -/
theorem shift (d : Nat) (h : Tower point a (d + 1) v) : Tower point (.eml a .one) d v := by
  refine Eq.trans ?_ h; clear h
  induction d with
  | zero => rfl
  | succ d ih => exact congrArg Value.exp ih

/-! ## The 7-node logarithm, as a unit -/

theorem exp_ln (h : Tower point t 0 (num z)) : Tower point t.ln 1 (num z) :=
  (congrArg (fun v : Value => v.ln.exp) h).trans (Gates.exp_ln z)

theorem exp_exp_ln (h : Tower point t 1 (num z)) (hz : z ≠ 0) : Tower point t.ln 2 (num z) :=
  Gates.loglog_of_log h hz

theorem ln {p q a m φ : ℝ} (h : Tower point t 0 (num (scaled p q a 0))) (angle : Angle p q m φ)
    (e : a + m = x) : Tower point t.ln 0 (num (scaled x φ 0 0)) := by
  have ne : scaled p q a 0 ≠ 0 := scaled_eq_exp a 0 angle.eq ▸ Complex.exp_ne_zero _
  have flipped := log_plain a angle e ▸ Gates.cflip_log h ne
  exact parts_plain x φ ▸ Gates.cval_of_flip flipped angle.strip

/-! ## The gate -/

theorem difference (ha : Tower point a 1 (num z)) (hb : Tower point b 0 (num w)) (hw : w ≠ 0)
    (hl : Complex.log w = l) (e : z - l = c) : Tower point (.eml a b) 0 (num c) :=
  e ▸ hl ▸ Gates.csub_log ha hb hw

theorem quotient (ha : Tower point a 2 (num z)) (hb : Tower point b 0 (num w)) (hw : w ≠ 0)
    (e : z / w = c) : Tower point (.eml a b) 1 (num c) :=
  e ▸ Gates.cdiv ha hb hw

theorem log_zero (ha : Tower point a (d + 1) (num z)) (hb : Tower point b 0 (num w)) (hw : w = 0) :
    Tower point (.eml a b) 0 posInf := by
  obtain ⟨_, h⟩ := ha.down_num
  subst hw
  exact (congrArg (a.eval point).eml hb).trans (eml_zero h)

/-- The right input is no number, so it matters only that the left one is not +∞. -/
theorem special_right (ha : Tower point a (d + 1) (num z)) (hb : Tower point b 0 v)
    (hv : (v matches num _) = false) (u : Value) (e : negInf.eml v = u) :
    Tower point (.eml a b) 0 u := by
  obtain ⟨_, h⟩ := ha.down_num
  refine (congrArg _ hb).trans (Eq.trans ?_ e)
  obtain ⟨e, -⟩ | ⟨_, e, -⟩ := of_exp_eq_num h <;> rw [e]
  cases v <;> first | rfl | contradiction

theorem special_left (ha : Tower point a 0 u) (hb : Tower point b 0 v) (r : Value)
    (e : u.eml v = r) : Tower point (.eml a b) 0 r := by
  rw [← e, ← ha, ← hb]; rfl

/-! ## A rule of the compiler, as a unit -/

theorem real (h : Tower point t d (num z)) (e : z = ⟨x, y⟩) (hx : x = f) (hy : y = 0) :
    Tower point t d (num (f : ℝ)) := by
  subst hx hy e; exact h

theorem to_val (h : Tower point t 0 (num z)) : Yields point t .val z := h

theorem to_log (h : Tower point t 1 (num z)) : Yields point t .log z := h

theorem of_log (h : Yields point t .log (f : ℝ)) (e : f = g) :
    Tower point t 1 (num (scaled g 0 0 0)) := by
  rw [parts_plain, ← e]; exact h

/-! ## Conclusions -/

theorem equals (h : Tower point t 0 (num z)) (e : z = ⟨x, y⟩) (hx : x = f) (hy : y = g) :
    t.eval point = num ⟨f, g⟩ := by
  subst hx hy e; exact h

theorem differs (h : Tower point t 0 (num z)) (e : z = ⟨x, y⟩) (f g : ℝ) (k : x ≠ f ∨ y ≠ g) :
    t.eval point ≠ num ⟨f, g⟩ := fun same => by
  have := Value.num.inj ((e ▸ h).symm.trans same)
  exact k.elim (· (congrArg Complex.re this)) (· (congrArg Complex.im this))

theorem differs_special (h : Tower point t 0 v) (hv : (v matches num _) = false) (f g : ℝ) :
    t.eval point ≠ num ⟨f, g⟩ := fun same => by
  cases h.symm.trans same; contradiction

end Tower

end Eml
