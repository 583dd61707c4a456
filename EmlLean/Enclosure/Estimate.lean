module

public import EmlLean.Enclosure.Box
public import EmlLean.Spec.Tree

/-!
# Estimates of values

An `Estimate p k` encloses a `Value` after `k` exponentials. Since `exp (eml a b)` is
`exp (exp a) / b`, a gate whose value reaches only an exponential needs no logarithm, and so may
cross the cut. There is one step for each shape of tree that `Term.estimate` tells apart:
`encloses_ofBox`, `encloses_exp`, `encloses_ln`, `encloses_expLn`, `encloses_eml` and
`encloses_expEml`.
-/

@[expose] public section

namespace Eml.Enclosure

/-- The value after `k` exponentials, each of them the gate `eml · 1`. -/
noncomputable def tower : Nat → Value → Value
  | 0, v => v
  | k + 1, v => tower k (v.eml (.num 1))

/-- The value of the 7-node logarithm `eml 1 (eml (eml 1 ·) 1)`. -/
noncomputable def ln (v : Value) : Value := (Value.num 1).eml (((Value.num 1).eml v).eml (.num 1))

@[simp] theorem tower_posInf (k : Nat) : tower k .posInf = .posInf := by
  induction k <;> simp_all [tower, Value.eml]

@[simp] theorem tower_undefined (k : Nat) : tower k .undefined = .undefined := by
  induction k <;> simp_all [tower, Value.eml]

theorem tower_num (k : Nat) (z : ℂ) : tower (k + 1) (.num z) = tower k (.num z.exp) := by
  simp [tower, Value.eml]

theorem tower_negInf (k : Nat) : tower (k + 1) .negInf = tower k (.num 0) := by
  simp [tower, Value.eml]

theorem exp_conj_log_conj {z : ℂ} (h : z ≠ 0) : z.conj.log.conj.exp = z := by
  have : z.conj ≠ 0 := fun k => h (by simpa [Complex.ext_iff] using congrArg Complex.conj k)
  rw [Complex.exp_conj, Complex.exp_log this]
  ext <;> simp

/-- The 7-node logarithm takes the other side of the cut. -/
theorem ln_num {z : ℂ} (h : z ≠ 0) : ln (.num z) = .num z.conj.log.conj := by
  have same : (Complex.exp 1 - z.log).exp = (Complex.exp 1 - z.conj.log.conj).exp := by
    rw [Complex.exp_sub, Complex.exp_sub, exp_conj_log_conj h, Complex.exp_log h]
  have im : (Complex.exp 1 - z.conj.log.conj).im = z.conj.arg := by
    simpa using Complex.exp_ofReal_im 1 ▸ show (0 : ℝ) - -z.conj.arg = z.conj.arg by grind only
  have := Complex.log_exp (im ▸ Complex.neg_pi_lt_arg _) (im ▸ Complex.arg_le_pi _)
  simp [ln, Value.eml, h, same, this]
  grind only

theorem tower_ln (k : Nat) (z : ℂ) : tower (k + 1) (ln (.num z)) = tower k (.num z) := by
  by_cases h : z = 0
  · simp [h, ln, Value.eml, tower_negInf]
  · rw [ln_num h, tower_num, exp_conj_log_conj h]

/-- What is known of a value `v`, in terms of its `k`-fold exponential. -/
inductive Estimate (p k : Nat)
  /-- The `k`-fold exponential of `v` is a number in `b`. If `finite`, then `v` is not −∞. -/
  | box (b : Box p) (finite : Bool)
  /-- `v` is −∞. -/
  | negInf
  /-- `v` is +∞. -/
  | posInf

namespace Estimate

variable {p k : Nat} {u v : Value} {z : ℂ}

instance : Membership Value (Estimate p k) where
  mem
    | .box b finite, v => (∃ z, tower k v = .num z ∧ z ∈ b) ∧ (finite → v ≠ .negInf)
    | .negInf, v => v = .negInf
    | .posInf, v => v = .posInf

/-- Takes `k` exponentials of a box. -/
def expTimes : Nat → Box p → Option (Box p)
  | 0, b => some b
  | k + 1, b => b.exp.bind (expTimes k)

theorem encloses_expTimes (k : Nat) {b : Box p} (h : z ∈ b) :
    ∃ w, tower k (.num z) = .num w ∧ Encloses (expTimes k b) w := by
  suffices ∀ z, ∃ w, tower k (.num z) = .num w ∧ ∀ b : Box p, z ∈ b → Encloses (expTimes k b) w from
    (this z).imp fun _ k => ⟨k.1, k.2 b h⟩
  induction k with
  | zero => exact fun z => ⟨z, rfl, fun _ => .some⟩
  | succ k ih =>
    exact fun z => (ih z.exp).imp fun _ h =>
      ⟨tower_num k z ▸ h.1, fun _ hz => (Box.encloses_exp hz).bind h.2⟩

/-- The estimate of a number, from a box that lacks `n` of the `k` exponentials. -/
def ofBox (n : Nat) (b : Box p) : Option (Estimate p k) := (expTimes n b).map (.box · true)

theorem encloses_ofBox {n : Nat} {b : Box p} {w : ℂ} (h : w ∈ b)
    (eq : tower k (.num z) = tower n (.num w)) : Encloses (ofBox (k := k) n b) (Value.num z) :=
  have ⟨_, same, sound⟩ := encloses_expTimes n h
  sound.map fun _ h => ⟨⟨_, eq.trans same, h⟩, nofun⟩

/-- The estimate of `eml v 1`. -/
def exp : Estimate p (k + 1) → Option (Estimate p k)
  | .box b _ => some (.box b true)
  | .negInf => ofBox k .zero
  | .posInf => some .posInf

theorem encloses_exp : ∀ {e : Estimate p (k + 1)}, v ∈ e → Encloses e.exp (v.eml (.num 1))
  | .box .., h => .some ⟨h.1, by cases v <;> simp [Value.eml]⟩
  | .negInf, (h : v = _) => by
    simpa [h, Value.eml, exp] using encloses_ofBox (n := k) Box.mem_zero rfl
  | .posInf, (h : v = _) => h ▸ .some rfl

/-- The estimate of the 7-node logarithm. -/
def ln : Estimate p 0 → Option (Estimate p 0)
  | .box b _ =>
    if b = .zero then some .negInf
    else if b.nonzero then b.conj.log.map (.box ·.conj true) else none
  | _ => some .posInf

theorem ln_zero : Enclosure.ln (.num 0) = .negInf := by simp [Enclosure.ln, Value.eml]
theorem ln_negInf : Enclosure.ln .negInf = .posInf := by simp [Enclosure.ln, Value.eml]
theorem ln_posInf : Enclosure.ln .posInf = .posInf := by simp [Enclosure.ln, Value.eml]

theorem encloses_ln : ∀ {e : Estimate p 0}, v ∈ e → Encloses e.ln (Enclosure.ln v)
  | .box .., ⟨⟨z, eq, h⟩, _⟩ => by
    obtain rfl : v = .num z := eq
    refine .ite (fun k => .some (Box.eq_zero h k ▸ ln_zero)) fun _ =>
      .ite (fun k => ?_) fun _ => .none
    rw [ln_num (Box.ne_zero h k)]
    exact (Box.encloses_log (Box.mem_conj h)).map fun _ h => ⟨⟨_, rfl, Box.mem_conj h⟩, nofun⟩
  | .negInf, (h : v = _) => h ▸ .some ln_negInf
  | .posInf, (h : v = _) => h ▸ .some ln_posInf

/-- The estimate of the 7-node logarithm under an exponential, which cancels it. -/
def expLn : Estimate p k → Option (Estimate p (k + 1))
  | .box b true =>
    if k = 0 ∧ b = .zero then some .negInf else some (.box b (k = 0 && b.nonzero))
  | .box _ false => none
  | _ => some .posInf

theorem encloses_expLn : ∀ {e : Estimate p k}, v ∈ e → Encloses e.expLn (Enclosure.ln v)
  | .box b true, ⟨⟨w, eq, h⟩, finite⟩ => by
    obtain ⟨z, rfl⟩ : ∃ z, v = .num z := by cases v <;> simp_all
    have same (zero : k = 0) : w = z := by subst zero; cases eq; rfl
    refine .ite (fun c => .some (same c.1 ▸ Box.eq_zero h c.2 ▸ ln_zero)) fun _ =>
      .some ⟨⟨w, (tower_ln k z).trans eq, h⟩, fun c => ?_⟩
    simp only [Bool.and_eq_true, decide_eq_true_eq] at c
    simp [ln_num (same c.1 ▸ Box.ne_zero h c.2)]
  | .box _ false, _ => .none
  | .negInf, (h : v = _) => h ▸ .some ln_negInf
  | .posInf, (h : v = _) => h ▸ .some ln_posInf

/-- The table of the gate. It leaves to `main` the case where the result is a number, and passes it
a box for the `j + 1`-fold exponential of the left input, and one for the right input. -/
def gate {j : Nat} (main : Box p → Box p → Option (Estimate p k)) (left : Estimate p (j + 1))
    (right : Estimate p 0) : Option (Estimate p k) :=
  let finite (a : Box p) : Option (Estimate p k) :=
    match right with
    | .box b _ => if b = .zero then some .posInf else if b.nonzero then main a b else none
    | _ => some .negInf
  match left with
  | .box a _ => finite a
  | .negInf => (expTimes j .zero).bind finite
  | .posInf => match right with | .box .. => some .posInf | _ => none

theorem encloses_gate {j : Nat} {main : Box p → Box p → Option (Estimate p k)}
    {left : Estimate p (j + 1)} {right : Estimate p 0} (hu : u ∈ left) (hv : v ∈ right)
    (sound : ∀ {a b e x y}, tower j (.num e) = .num x → x ∈ a → y ∈ b → y ≠ 0 →
      Encloses (main a b) (Value.num (e - y.log))) :
    Encloses (gate main left right) (u.eml v) := by
  have finite {a : Box p} {x : ℂ} (eq : tower (j + 1) u = .num x) (ha : x ∈ a) :
      Encloses (gate (j := j) main (.box a true) right) (u.eml v) := by
    have ⟨e, he, number, infinite⟩ : ∃ e, tower j (.num e) = .num x ∧
        (∀ y, u.eml (.num y) = if y = 0 then .posInf else .num (e - y.log)) ∧
        u.eml .negInf = .negInf ∧ u.eml .posInf = .negInf := by
      cases u with
      | num z => exact ⟨z.exp, tower_num j z ▸ eq, fun _ => rfl, rfl, rfl⟩
      | negInf => exact ⟨0, tower_negInf j ▸ eq, by simp [Value.eml], rfl, rfl⟩
      | _ => simp at eq
    match right, hv with
    | .box b _, ⟨⟨y, (same : v = _), hb⟩, _⟩ =>
      rw [same, number]
      exact .ite (fun c => .some (if_pos (Box.eq_zero hb c))) fun _ => .ite
        (fun c => if_neg (t := Value.posInf) (Box.ne_zero hb c) ▸ sound he ha hb (Box.ne_zero hb c))
        fun _ => .none
    | .negInf, (h : v = _) => exact h ▸ .some infinite.1
    | .posInf, (h : v = _) => exact h ▸ .some infinite.2
  match left, hu with
  | .box a _, ⟨⟨x, eq, ha⟩, _⟩ => exact finite eq ha
  | .negInf, (same : u = _) =>
    have ⟨x, eq, h⟩ := encloses_expTimes (p := p) j Box.mem_zero
    exact h.bind fun _ => finite (by rwa [same, tower_negInf])
  | .posInf, (same : u = _) =>
    match right, hv with
    | .box .., ⟨⟨_, (number : v = _), _⟩, _⟩ => exact .some (by rw [same, number]; rfl)
    | .negInf, _ | .posInf, _ => exact .none

/-- The estimate of a gate. -/
def eml : Estimate p 1 → Estimate p 0 → Option (Estimate p 0) :=
  gate fun a b => b.log.map fun l => .box (a - l) true

theorem encloses_eml {left : Estimate p 1} {right : Estimate p 0} (hu : u ∈ left) (hv : v ∈ right) :
    Encloses (eml left right) (u.eml v) :=
  encloses_gate hu hv fun eq ha hb _ => (Box.encloses_log hb).map fun _ h =>
    ⟨⟨_, rfl, Box.mem_sub (Value.num.inj eq ▸ ha) h⟩, nofun⟩

/-- The estimate of a gate under an exponential, which turns its logarithm into a division. -/
def expEml : Estimate p 2 → Estimate p 0 → Option (Estimate p (k + 1)) :=
  gate fun a b => (a.div b).bind (ofBox k)

theorem encloses_expEml {left : Estimate p 2} {right : Estimate p 0} (hu : u ∈ left)
    (hv : v ∈ right) : Encloses (expEml (k := k) left right) (u.eml v) :=
  encloses_gate hu hv fun eq ha hb hy => (Box.encloses_div ha hb).bind fun _ h =>
    encloses_ofBox h <| by
      rw [tower_num] at eq ⊢
      rw [Complex.exp_sub, Complex.exp_log hy, Value.num.inj eq]

end Estimate

end Eml.Enclosure
