module

public import EmlLean.Enclosure.Disc

/-!
# Enclosures of the exponential, the logarithm and roots

`encloses_exp`, `encloses_log`, `mem_sqrt` and `encloses_rpow`. The results are exact at `exp 0`,
`log 1` and exact squares.
-/

@[expose] public section

namespace Eml.Enclosure.Interval

variable {p : Nat} {a b : Interval p} {x y : ℝ}

/-- The distance from `mid` to the upper end, which is the farther one. -/
def radius (a : Interval p) : Nat := (a.hi - a.mid).toNat

theorem abs_sub_mid_le (h : x ∈ a) : |x * 2 ^ p - a.mid| ≤ a.radius := by
  have lo := cast_le (show a.mid - a.radius ≤ a.lo by unfold radius mid; omega)
  have hi := cast_le (show a.hi ≤ a.mid + a.radius by unfold radius; omega)
  simp only [mem_def, Real.intCast_add, Real.intCast_sub, Real.intCast_natCast] at lo hi h
  exact abs_le.2 (by grind)

/-! ## The exponential -/

theorem exp_mul_scale_le (h : x ≤ -p) : Real.exp x * 2 ^ p ≤ 1 := by
  have two : 2 ≤ Real.exp 1 := by have := Real.add_one_le_exp 1; grind
  have := pow_le_pow_left (le_of_lt zero_lt_two) two p
  refine le_trans (mul_le_mul_of_nonneg_left this (le_of_lt (Real.exp_pos x))) ?_
  rw [← Real.exp_nat_mul, ← Real.exp_add]
  simpa using (Real.exp_le_exp (x := x + p * 1) (y := 0)).2 (by grind)

/-- The exponential of a narrow interval, unless it reaches beyond `2 ^ 20`. -/
def expNarrow (a : Interval p) : Option (Interval p) :=
  if a = point 0 then some 1
  else if a.hi ≤ (-(OfNat.ofNat p : Interval p)).lo then some ⟨0, 1⟩
  else if unit (p + 20) < a.hi then none
  else some (Disc.exp ⟨a.mid, 0, a.radius⟩).1.clip

theorem encloses_expNarrow (h : x ∈ a) : Encloses a.expNarrow (Real.exp x) := by
  have nonneg := le_of_lt (Real.exp_pos x)
  refine .ite (fun k => .some ?_) fun _ => .ite (fun k => .some ?_) fun _ =>
    .ite (fun _ => .none) fun _ => .some (mem_clip (Disc.mem_exp (z := x) ?_).1 nonneg)
  · simpa [eq_zero h k] using mem_ofNat 1
  · exact ⟨mul_nonneg nonneg (le_of_lt (scale_pos p)),
      exp_mul_scale_le (le_of_hi_le_lo h (mem_neg (mem_ofNat p)) k)⟩
  · refine le_trans (Complex.abs_le_abs_re_add_abs_im _) ?_
    simpa [Disc.centre, -Complex.ofReal_pow] using abs_sub_mid_le h

/-- The exponential, unless the interval reaches beyond `2 ^ 20`. -/
def exp (a : Interval p) : Option (Interval p) := monotone expNarrow a

theorem encloses_exp (h : x ∈ a) : Encloses a.exp (Real.exp x) :=
  encloses_monotone h encloses_expNarrow fun _ k _ => Real.exp_le_exp.2 k

/-! ## The logarithm -/

/-- The logarithm of a positive interval, from any guess `w`: with `t = x / exp w`, the error
`log t` lies between `1 - 1 / t` and `t - 1`. -/
def logFrom (w : Int) (a : Interval p) : Option (Interval p) :=
  (expNarrow (point w)).bind fun e =>
    if 0 < e.lo then some (point w + ⟨(1 - e.quotient a).lo, (a.quotient e - 1).hi⟩) else none

theorem encloses_logFrom (w : Int) (h : x ∈ a) (k : 0 < a.lo) :
    Encloses (a.logFrom w) (Real.log x) := by
  refine (encloses_expNarrow (mem_point w)).bind fun e he =>
    .ite (fun k' => .some ?_) fun _ => .none
  have hw := mem_point (p := p) w
  generalize (w : ℝ) / 2 ^ p = v at he hw
  have lo := Real.log_le_sub_one_of_pos (div_pos (Real.exp_pos v) (pos h k))
  have hi := Real.log_le_sub_one_of_pos (div_pos (pos h k) (Real.exp_pos v))
  rw [Real.log_div (by simp [ne_of_gt (pos h k)]) (by simp [ne_of_gt (pos h k)]), Real.log_exp]
    at lo hi
  rw [show Real.log x = v + (Real.log x - v) by clear lo hi; grind]
  refine mem_add hw (mem_between (mem_sub (mem_ofNat 1) (mem_quotient he h k))
    (mem_sub (mem_quotient h he k') (mem_ofNat 1)) ?_ hi)
  generalize Real.exp v / x = t at lo
  clear hi
  grind

/-- The logarithm of a narrow positive interval. A small one gets as many more bits as it lacks. -/
def logNarrow (a : Interval p) : Option (Interval p) :=
  if a = 1 then some (point 0) else
    let b := a.refine (p + 4 - Guess.log2 a.lo.natAbs)
    if 0 < b.lo then
      (b.logFrom (Guess.log (p + (p + 4 - Guess.log2 a.lo.natAbs)) b.mid.natAbs)).map round
    else none

theorem eq_one (h : x ∈ a) (k : a = 1) : x = 1 := by
  subst k
  exact le_antisymm (le_of_hi_le_lo h (mem_ofNat 1) (Int.le_refl _))
    (le_of_hi_le_lo (mem_ofNat 1) h (Int.le_refl _))

theorem encloses_logNarrow (h : x ∈ a) : Encloses a.logNarrow (Real.log x) :=
  .ite (fun k => .some (by simpa [eq_one h k] using mem_zero)) fun _ =>
    .ite (fun k => (encloses_logFrom _ (mem_refine _ h) k).map fun _ => mem_round) fun _ => .none

/-- The logarithm of a positive interval. -/
def log (a : Interval p) : Option (Interval p) := if 0 < a.lo then monotone logNarrow a else none

theorem encloses_log (h : x ∈ a) : Encloses a.log (Real.log x) :=
  .ite (fun k => encloses_monotone h encloses_logNarrow fun lo le _ => Real.log_le_log
    (lt_of_lt_of_le (div_pos (Real.intCast_pos.2 k) (scale_pos p)) lo) le) fun _ => .none

/-! ## Roots and real powers -/

/-- An integer that is at most `√n`. -/
def sqrtDown (n : Int) : Nat :=
  let s := Guess.sqrt n.toNat
  if (s * s : Nat) ≤ n then s else 0

/-- An integer that is at least `√n`. -/
def sqrtUp (n : Int) : Nat :=
  let s := Guess.sqrt n.toNat
  if n ≤ (s * s : Nat) then s else if n ≤ ((s + 1) * (s + 1) : Nat) then s + 1 else n.toNat

theorem sqrtDown_le (n : Int) : sqrtDown n ≤ Real.sqrt n := by
  simp only [sqrtDown]
  split
  next h => simpa [← pow_two, Real.sqrt_sq] using Real.sqrt_le_sqrt (cast_le h)
  · simp

theorem le_sqrtUp (n : Int) : Real.sqrt n ≤ sqrtUp n := by
  have : n ≤ (sqrtUp n * sqrtUp n : Nat) := by
    have := Nat.le_mul_self n.toNat
    simp only [sqrtUp]
    repeat' split
    all_goals omega
  simpa [← pow_two, Real.sqrt_sq] using Real.sqrt_le_sqrt (cast_le this)

/-- The square root, which is 0 on negative numbers. -/
def sqrt (a : Interval p) : Interval p := ⟨sqrtDown (a.lo * unit p), sqrtUp (a.hi * unit p)⟩

theorem mem_sqrt (h : x ∈ a) : Real.sqrt x ∈ a.sqrt := by
  have hs := scale_pos p
  have : Real.sqrt x * 2 ^ p = Real.sqrt (x * 2 ^ p * 2 ^ p) := by
    rw [mul_assoc, mul_comm x, ← pow_two, Real.sqrt_mul (sq_nonneg _),
      Real.sqrt_sq (le_of_lt hs), mul_comm]
  rw [mem_def, this]
  exact ⟨le_trans (sqrtDown_le _) (Real.sqrt_le_sqrt (by simpa [mul_le_mul_right hs] using h.1)),
    le_trans (Real.sqrt_le_sqrt (by simpa [mul_le_mul_right hs] using h.2)) (le_sqrtUp _)⟩

/-- The real power of a positive interval. -/
def rpowPos (a b : Interval p) : Option (Interval p) := a.log.bind fun l => (l * b).exp

theorem encloses_rpowPos (hx : x ∈ a) (hy : y ∈ b) :
    Encloses (a.rpowPos b) (Real.exp (Real.log x * y)) :=
  (encloses_log hx).bind fun _ h => encloses_exp (mem_mul h hy)

/-- The real power, if the base or the exponent is positive. -/
def rpow (a b : Interval p) : Option (Interval p) :=
  if 0 < a.lo then a.rpowPos b
  else if 0 < b.lo then
    if a.hi ≤ 0 then some (point 0) else (rpowPos (point a.hi) b).map fun c => ⟨0, c.hi⟩
  else none

theorem encloses_rpow (hx : x ∈ a) (hy : y ∈ b) : Encloses (a.rpow b) (Real.rpow x y) := by
  refine .ite (fun k => Real.rpow_def_of_pos (pos hx k) y ▸ encloses_rpowPos hx hy) fun _ =>
    .ite (fun k => ?_) fun _ => .none
  have hy₀ := pos hy k
  have zero (h : ¬0 < x) : Real.rpow x y = 0 := by simp [Real.rpow, h, ne_of_gt hy₀]
  refine .ite (fun k => .some (zero (not_lt.2 (nonpos hx k)) ▸ mem_zero)) fun _ =>
    (encloses_rpowPos (mem_point _) hy).map fun c hc => ?_
  by_cases h : 0 < x
  · refine mem_between mem_zero hc (le_of_lt (Real.rpow_pos_of_pos h y)) ?_
    rw [Real.rpow_def_of_pos h, Real.exp_le_exp, mul_le_mul_right hy₀]
    exact Real.log_le_log h ((le_div_iff (scale_pos p)).2 hx.2)
  · exact zero h ▸ mem_between mem_zero hc le_rfl (le_of_lt (Real.exp_pos _))

end Eml.Enclosure.Interval
