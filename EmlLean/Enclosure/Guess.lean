module

/-!
# Guesses

Approximations of the square root, the logarithm and the argument, in scaled integers. Nothing is
proved about them and nothing needs to be: each enclosure measures the error of its guess through
the forward function, so a bad guess can only make an interval wide.
-/

@[expose] public section

namespace Eml.Enclosure.Guess

/-- Bisection for `log2 n`, given that it lies in `[r, r + 2 ^ k)`. -/
def log2From (n : Nat) : (k r : Nat) → Nat
  | 0, r => r
  | k + 1, r =>
    let next := r.add (Nat.pow 2 k)
    bif (n.shiftRight next).beq 0 then log2From n k r else log2From n k next

/-- The position of the leading bit. The kernel would run `Nat.log2` one bit at a time. -/
def log2 (n : Nat) : Nat := log2From n (bif (n.shiftRight 1024).beq 0 then 10 else 30) 0

/-- Newton's iteration for `√n`, from above, until it stops falling. -/
def newton (n : Nat) : (fuel s : Nat) → Nat
  | 0, s => s
  | fuel + 1, s =>
    let next := (s.add (n.div s)).div 2
    bif s.ble next then s else newton n fuel next

/-- The square root, rounded down. -/
def sqrt (n : Nat) : Nat := newton n 64 (2 ^ (log2 n / 2 + 1))

/-- Takes `k` square roots of `x / 2 ^ q`. -/
def roots (q : Nat) : (k x : Nat) → Nat
  | 0, x => x
  | k + 1, x => roots q k (sqrt (x <<< q))

/-- The sum `t / k + t * s / (k + 4) + t * s ^ 2 / (k + 8) + …`, in units of `2 ^ -q`. -/
def series (q s : Nat) : (fuel k t : Nat) → Nat
  | 0, _, _ => 0
  | fuel + 1, k, t =>
    bif t.beq 0 then 0 else (t.div k).add (series q s fuel (k.add 4) ((t.mul s).shiftRight q))

/-- `artanh t` for `sign = 1` and `arctan t` for `sign = -1`, for small `t`. -/
def oddSeries (q : Nat) (sign : Int) (t : Nat) : Int :=
  let s := t ^ 4 >>> (3 * q)
  series q s q 1 t + sign * series q s q 3 (t ^ 3 >>> (2 * q))

/-- How often to halve a logarithm or an angle before summing its series. -/
def halvings (p : Nat) : Nat := 2 ^ (log2 p / 2) / 2 + 1

/-- The logarithm of `x / 2 ^ p`, for `x > 0`, in units of `2⁻ᵖ`. -/
def log (p x : Nat) : Int :=
  let one := 1 <<< p
  let (small, large) := (min x one, max x one)
  let k := halvings p + log2 (log2 large - log2 small)
  let q := p + k + 8
  let y := roots q k (large <<< q / small)
  let size := oddSeries q 1 ((y - 1 <<< q) <<< q / (y + 1 <<< q)) >>> 7
  if x < one then -size else size

/-- Halves the argument of `x + y * I` `k` times, by moving `x`. -/
def bisect (y : Nat) : (k x : Nat) → Nat
  | 0, x => x
  | k + 1, x => bisect y k (x + sqrt (x * x + y * y))

/-- The argument of `x + y * I` in the first quadrant, in units of `2⁻ᵖ`. -/
def angle (p x y : Nat) : Int :=
  let k := halvings p
  let q := p + k + 8
  let shift := q - log2 (x + y)
  oddSeries q (-1) ((y <<< shift) <<< q / bisect (y <<< shift) k (x <<< shift)) >>> 8

/-- The argument of `x + y * I`, in units of `2⁻ᵖ`. -/
def arg (p : Nat) (x y : Int) : Int :=
  let size :=
    if y = 0 ∧ 0 ≤ x then 0
    else if 0 ≤ x then angle p x.natAbs y.natAbs
    else 2 * angle p y.natAbs (x.natAbs + sqrt (x.natAbs ^ 2 + y.natAbs ^ 2))
  if y < 0 then -size else size

end Eml.Enclosure.Guess
