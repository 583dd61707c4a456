-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Rules

/-! # The rule table: each rule's tree and theorem, then each identity -/

namespace Eml

open Facts

set_option linter.unusedVariables false

/-- The tree of `Rules.one`, of size 1. -/
def Trees.one : Term :=
  .one

theorem Rules.one (point : List ℂ)
    : Yields point Trees.one .val (1 : ℂ) :=
  Gates.one

/-- The tree of `Rules.logflog_one`, of size 1. -/
def Trees.logflog_one : Term :=
  .one

theorem Rules.logflog_one (point : List ℂ)
    : Yields point Trees.logflog_one .logflog (1 : ℂ) :=
  Gates.logflog_one

/-- The tree of `Rules.exp_zero`, of size 1. -/
def Trees.exp_zero : Term :=
  .one

theorem Rules.exp_zero (point : List ℂ)
    : Yields point Trees.exp_zero .exp (0 : ℂ) :=
  Gates.exp_zero

/-- The tree of `Rules.logflip_zero`, of size 1. -/
def Trees.logflip_zero : Term :=
  .one

theorem Rules.logflip_zero (point : List ℂ)
    : Yields point Trees.logflip_zero .logflip (0 : ℂ) :=
  Gates.logflip_zero

/-- The tree of `Rules.val_of_log`, of size 3 when each hole is a leaf. -/
def Trees.val_of_log (a : Term) : Term :=
  .eml a .one

theorem Rules.val_of_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .log z)
    : Yields point (Trees.val_of_log a) .val z :=
  Gates.val_of_log ha

/-- The tree of `Rules.log_of_loglog`, of size 3 when each hole is a leaf. -/
def Trees.log_of_loglog (a : Term) : Term :=
  .eml a .one

theorem Rules.log_of_loglog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .loglog z)
    : Yields point (Trees.log_of_loglog a) .log z :=
  Gates.log_of_loglog ha

/-- The tree of `Rules.flog_of_logflog`, of size 3 when each hole is a leaf. -/
def Trees.flog_of_logflog (a : Term) : Term :=
  .eml a .one

theorem Rules.flog_of_logflog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .logflog z)
    : Yields point (Trees.flog_of_logflog a) .flog z :=
  Gates.flog_of_logflog ha

/-- The tree of `Rules.flip_of_logflip`, of size 3 when each hole is a leaf. -/
def Trees.flip_of_logflip (a : Term) : Term :=
  .eml a .one

theorem Rules.flip_of_logflip {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .logflip z)
    : Yields point (Trees.flip_of_logflip a) .flip z :=
  Gates.flip_of_logflip ha

/-- The tree of `Rules.exp_of_val`, of size 3 when each hole is a leaf. -/
def Trees.exp_of_val (a : Term) : Term :=
  .eml a .one

theorem Rules.exp_of_val {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .val z)
    : Yields point (Trees.exp_of_val a) .exp z :=
  Gates.exp_of_val ha

/-- The tree of `Rules.flog_of_val`, of size 3 when each hole is a leaf. -/
def Trees.flog_of_val (a : Term) : Term :=
  .eml .one a

theorem Rules.flog_of_val {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .val z)
    : Yields point (Trees.flog_of_val a) .flog z :=
  Gates.flog_of_val ha

/-- The tree of `Rules.log_of_flog`, of size 5 when each hole is a leaf. -/
def Trees.log_of_flog (a : Term) : Term :=
  .eml .one (.eml a .one)

theorem Rules.log_of_flog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .flog z)
    : Yields point (Trees.log_of_flog a) .log z :=
  Gates.log_of_flog ha

/-- The tree of `Rules.flog_of_log`, of size 5 when each hole is a leaf. -/
def Trees.flog_of_log (a : Term) : Term :=
  .eml .one (.eml a .one)

theorem Rules.flog_of_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .log z)
    : Yields point (Trees.flog_of_log a) .flog z :=
  Gates.flog_of_log ha

/-- The tree of `Rules.loglog_of_log`, of size 7 when each hole is a leaf. -/
def Trees.loglog_of_log (a : Term) : Term :=
  .eml .one (.eml (.eml .one a) .one)

theorem Rules.loglog_of_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .log z)
    (h1 : z ≠ 0)
    : Yields point (Trees.loglog_of_log a) .loglog z :=
  Gates.loglog_of_log ha h1

/-- The tree of `Rules.logflog_of_flog`, of size 7 when each hole is a leaf. -/
def Trees.logflog_of_flog (a : Term) : Term :=
  .eml .one (.eml (.eml .one a) .one)

theorem Rules.logflog_of_flog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .flog z)
    : Yields point (Trees.logflog_of_flog a) .logflog z :=
  Gates.logflog_of_flog ha

/-- The tree of `Rules.logflip_of_flip`, of size 7 when each hole is a leaf. -/
def Trees.logflip_of_flip (a : Term) : Term :=
  .eml .one (.eml (.eml .one a) .one)

theorem Rules.logflip_of_flip {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .flip z)
    : Yields point (Trees.logflip_of_flip a) .logflip z :=
  Gates.logflip_of_flip ha

/-- The tree of `Rules.cflip_of_exp`, of size 3 when each hole is a leaf. -/
def Trees.cflip_of_exp (a : Term) : Term :=
  .eml .one a

theorem Rules.cflip_of_exp {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .exp z)
    (h1 : InStrip z)
    : Yields point (Trees.cflip_of_exp a) .flip z :=
  Gates.cflip_of_exp ha h1

/-- The tree of `Rules.cval_of_flip`, of size 5 when each hole is a leaf. -/
def Trees.cval_of_flip (a : Term) : Term :=
  .eml .one (.eml a .one)

theorem Rules.cval_of_flip {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .flip z)
    (h1 : InStrip z)
    : Yields point (Trees.cval_of_flip a) .val z :=
  Gates.cval_of_flip ha h1

/-- The tree of `Rules.clog_exp`, of size 1 when each hole is a leaf. -/
def Trees.clog_exp (a : Term) : Term :=
  a

theorem Rules.clog_exp {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .val z)
    : Yields point (Trees.clog_exp a) .log (Complex.exp z) :=
  Gates.clog_exp ha

/-- The tree of `Rules.cloglog_exp`, of size 1 when each hole is a leaf. -/
def Trees.cloglog_exp (a : Term) : Term :=
  a

theorem Rules.cloglog_exp {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .log z)
    : Yields point (Trees.cloglog_exp a) .loglog (Complex.exp z) :=
  Gates.cloglog_exp ha

/-- The tree of `Rules.val_exp`, of size 1 when each hole is a leaf. -/
def Trees.val_exp (a : Term) : Term :=
  a

theorem Rules.val_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    : Yields point (Trees.val_exp a) .val ((Real.exp x : ℝ) : ℂ) :=
  Gates.val_exp ha

/-- The tree of `Rules.flog_exp`, of size 1 when each hole is a leaf. -/
def Trees.flog_exp (a : Term) : Term :=
  a

theorem Rules.flog_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flip (x : ℂ))
    : Yields point (Trees.flog_exp a) .flog ((Real.exp x : ℝ) : ℂ) :=
  Gates.flog_exp ha

/-- The tree of `Rules.logflog_exp`, of size 1 when each hole is a leaf. -/
def Trees.logflog_exp (a : Term) : Term :=
  a

theorem Rules.logflog_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .logflip (x : ℂ))
    : Yields point (Trees.logflog_exp a) .logflog ((Real.exp x : ℝ) : ℂ) :=
  Gates.logflog_exp ha

/-- The tree of `Rules.exp_log`, of size 1 when each hole is a leaf. -/
def Trees.exp_log (a : Term) : Term :=
  a

theorem Rules.exp_log {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (x : ℂ))
    (h1 : 0 < x)
    : Yields point (Trees.exp_log a) .exp ((Real.log x : ℝ) : ℂ) :=
  Gates.exp_log ha h1

/-- The tree of `Rules.val_log`, of size 5 when each hole is a leaf. -/
def Trees.val_log (a : Term) : Term :=
  .eml .one (.eml a .one)

theorem Rules.val_log {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog (x : ℂ))
    (h1 : 0 < x)
    : Yields point (Trees.val_log a) .val ((Real.log x : ℝ) : ℂ) :=
  Gates.val_log ha h1

/-- The tree of `Rules.cflip_log`, of size 3 when each hole is a leaf. -/
def Trees.cflip_log (a : Term) : Term :=
  .eml .one a

theorem Rules.cflip_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Yields point a .val z)
    (h1 : z ≠ 0)
    : Yields point (Trees.cflip_log a) .flip (Complex.log z) :=
  Gates.cflip_log ha h1

/-- The tree of `Rules.csub_log`, of size 3 when each hole is a leaf. -/
def Trees.csub_log (a b : Term) : Term :=
  .eml a b

theorem Rules.csub_log {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .log z)
    (hb : Yields point b .val w)
    (h1 : w ≠ 0)
    : Yields point (Trees.csub_log a b) .val (z - Complex.log w) :=
  Gates.csub_log ha hb h1

/-- The tree of `Rules.csub`, of size 3 when each hole is a leaf. -/
def Trees.csub (a b : Term) : Term :=
  .eml a b

theorem Rules.csub {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .log z)
    (hb : Yields point b .exp w)
    (h1 : InStrip w)
    : Yields point (Trees.csub a b) .val (z - w) :=
  Gates.csub ha hb h1

/-- The tree of `Rules.cadd`, of size 3 when each hole is a leaf. -/
def Trees.cadd (a b : Term) : Term :=
  .eml a b

theorem Rules.cadd {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .logflip z)
    (hb : Yields point b .exp w)
    (h1 : InStrip w)
    : Yields point (Trees.cadd a b) .flip (z + w) :=
  Gates.cadd ha hb h1

/-- The tree of `Rules.cdiff`, of size 5 when each hole is a leaf. -/
def Trees.cdiff (a b : Term) : Term :=
  .eml a (.eml b .one)

theorem Rules.cdiff {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .logflip w)
    (hb : Yields point b .flip z)
    (h1 : InStrip z)
    : Yields point (Trees.cdiff a b) .val (z - w) :=
  Gates.cdiff ha hb h1

/-- The tree of `Rules.cexp_sub`, of size 5 when each hole is a leaf. -/
def Trees.cexp_sub (a b : Term) : Term :=
  .eml (.eml a b) .one

theorem Rules.cexp_sub {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .log z)
    (hb : Yields point b .exp w)
    : Yields point (Trees.cexp_sub a b) .exp (z - w) :=
  Gates.cexp_sub ha hb

/-- The tree of `Rules.cdiv`, of size 3 when each hole is a leaf. -/
def Trees.cdiv (a b : Term) : Term :=
  .eml a b

theorem Rules.cdiv {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .loglog z)
    (hb : Yields point b .val w)
    (h1 : w ≠ 0)
    : Yields point (Trees.cdiv a b) .log (z / w) :=
  Gates.cdiv ha hb h1

/-- The tree of `Rules.cmul`, of size 3 when each hole is a leaf. -/
def Trees.cmul (a b : Term) : Term :=
  .eml a b

theorem Rules.cmul {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .logflog z)
    (hb : Yields point b .val w)
    : Yields point (Trees.cmul a b) .flog (z * w) :=
  Gates.cmul ha hb

/-- The tree of `Rules.cquot`, of size 5 when each hole is a leaf. -/
def Trees.cquot (a b : Term) : Term :=
  .eml a (.eml b .one)

theorem Rules.cquot {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .logflog w)
    (hb : Yields point b .flog z)
    (h1 : w ≠ 0)
    : Yields point (Trees.cquot a b) .log (z / w) :=
  Gates.cquot ha hb h1

/-- The tree of `Rules.half_turn`, of size 7 when each hole is a leaf. -/
def Trees.half_turn (a : Term) : Term :=
  .eml .one (.eml (.eml .one a) .one)

theorem Rules.half_turn {point : List ℂ} {a : Term}
    (ha : Yields point a .val ((-1 : ℝ) : ℂ))
    : Yields point (Trees.half_turn a) .val (-(((π : ℝ) : ℂ) * Complex.I)) :=
  Gates.half_turn ha

/-- The tree of `Rules.angle`, of size 7 when each hole is a leaf. -/
def Trees.angle (a : Term) : Term :=
  .eml .one (.eml (.eml .one a) .one)

theorem Rules.angle {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (Complex.exp ((x : ℂ) * -Complex.I)))
    (h1 : 0 ≤ x)
    (h2 : x ≤ π)
    : Yields point (Trees.angle a) .val ((x : ℂ) * -Complex.I) :=
  Gates.angle ha h1 h2

/-- The tree of `Rules.rpow`, of size 15 when each hole is a leaf. -/
def Trees.rpow (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml .one (.eml (.eml b (.eml a c)) .one)) .one) .one)

theorem Rules.rpow {point : List ℂ} {a b c : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .log (0 : ℂ))
    (hb : Yields point b .logflog (y : ℂ))
    (hc : Yields point c .val (x : ℂ))
    (h1 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y)
    : Yields point (Trees.rpow a b c) .log ((Real.rpow x y : ℝ) : ℂ) :=
  Gates.rpow ha hb hc h1

/-- The tree of `Rules.ipow`, of size 15 when each hole is a leaf. -/
def Trees.ipow (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml .one (.eml (.eml b (.eml a c)) .one)) .one) .one)

theorem Rules.ipow {point : List ℂ} {a b c : Term} {x : ℝ} {k : ℝ} {n : Int}
    (ha : Yields point a .log (0 : ℂ))
    (hb : Yields point b .logflog (k : ℂ))
    (hc : Yields point c .val (x : ℂ))
    (h1 : k = (n : ℝ))
    (h2 : 0 < k)
    : Yields point (Trees.ipow a b c) .log ((x ^ n : ℝ) : ℂ) :=
  Gates.ipow ha hb hc h1 h2

/-- The tree of `Rules.root`, of size 15 when each hole is a leaf. -/
def Trees.root (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml b (.eml (.eml .one (.eml a c)) .one)) .one) .one)

theorem Rules.root {point : List ℂ} {a b c : Term} {x : ℝ} {k : ℝ}
    (ha : Yields point a .log (0 : ℂ))
    (hb : Yields point b .logflog (k : ℂ))
    (hc : Yields point c .val (x : ℂ))
    (h1 : 0 ≤ x)
    (h2 : 0 < k)
    : Yields point (Trees.root a b c) .log ((Real.rpow x (1 / k) : ℝ) : ℂ) :=
  Gates.root ha hb hc h1 h2

/-- The tree of `Rules.unit_ipow`, of size 7 when each hole is a leaf. -/
def Trees.unit_ipow (a b : Term) : Term :=
  .eml .one (.eml (.eml a b) .one)

theorem Rules.unit_ipow {point : List ℂ} {a b : Term} {x : ℝ} {k : ℝ} {n : Int}
    (ha : Yields point a .logflog (k : ℂ))
    (hb : Yields point b .log (x : ℂ))
    (h1 : k = (n : ℝ))
    (h2 : x ≠ 0)
    : Yields point (Trees.unit_ipow a b) .loglog ((x ^ n : ℝ) : ℂ) :=
  Gates.unit_ipow ha hb h1 h2

/-- The tree of `Rules.square`, of size 9 when each hole is a leaf. -/
def Trees.square (a b c : Term) : Term :=
  .eml (.eml .one (.eml (.eml a b) .one)) c

theorem Rules.square {point : List ℂ} {a b c : Term} {x : ℝ}
    (ha : Yields point a .logflog (2 : ℂ))
    (hb : Yields point b .flog (x : ℂ))
    (hc : Yields point c .val ((Real.exp (Real.exp 1) : ℝ) : ℂ))
    : Yields point (Trees.square a b c) .flog ((x ^ 2 : ℝ) : ℂ) :=
  Gates.square ha hb hc

/-- The tree of `Rules.csquare`, of size 9 when each hole is a leaf. -/
def Trees.csquare (a b c : Term) : Term :=
  .eml (.eml .one (.eml (.eml a b) .one)) c

theorem Rules.csquare {point : List ℂ} {a b c : Term} {z : ℂ} {w : ℂ}
    (ha : Yields point a .logflog (2 : ℂ))
    (hb : Yields point b .flog z)
    (hc : Yields point c .val w)
    (h1 : w ≠ 0)
    : Yields point (Trees.csquare a b c) .flog (z ^ 2 * w / ((Real.exp (Real.exp 1) : ℝ) : ℂ)) :=
  Gates.csquare ha hb hc h1

/-- The tree of `Rules.short_rpow`, of size 21 when each hole is a leaf. -/
def Trees.short_rpow (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml .one (.eml (.eml b (.eml (.eml .one (.eml (.eml .one .one) .one)) c)) .one)) .one) .one)

theorem Rules.short_rpow {point : List ℂ} {a b c : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .log (y : ℂ))
    (hb : Yields point b .logflog (y : ℂ))
    (hc : Yields point c .val (x : ℂ))
    (h1 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y)
    : Yields point (Trees.short_rpow a b c) .log ((Real.rpow x y : ℝ) : ℂ) :=
  Gates.short_rpow ha hb hc h1

/-- The tree of `Rules.csqrt`, of size 17 when each hole is a leaf. -/
def Trees.csqrt (a b c : Term) : Term :=
  .eml a (.eml (.eml (.eml b (.eml (.eml .one (.eml (.eml .one .one) c)) .one)) .one) .one)

theorem Rules.csqrt {point : List ℂ} {a b c : Term} {z : ℂ}
    (ha : Yields point a .flog (2 : ℂ))
    (hb : Yields point b .logflog (2 : ℂ))
    (hc : Yields point c .val z)
    : Yields point (Trees.csqrt a b c) .log (Complex.sqrt z) :=
  Gates.csqrt ha hb hc

/-- The tree of `Rules.flip_of_exp`, of size 3 when each hole is a leaf. -/
def Trees.flip_of_exp (a : Term) : Term :=
  Trees.cflip_of_exp a

theorem Rules.flip_of_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    : Yields point (Trees.flip_of_exp a) .flip (x : ℂ) :=
  Rules.cflip_of_exp ha strip_ofReal

/-- The tree of `Rules.val_of_flip`, of size 5 when each hole is a leaf. -/
def Trees.val_of_flip (a : Term) : Term :=
  Trees.cval_of_flip a

theorem Rules.val_of_flip {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flip (x : ℂ))
    : Yields point (Trees.val_of_flip a) .val (x : ℂ) :=
  Rules.cval_of_flip ha strip_ofReal

/-- The tree of `Rules.log_exp`, of size 1 when each hole is a leaf. -/
def Trees.log_exp (a : Term) : Term :=
  Trees.clog_exp a

theorem Rules.log_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (x : ℂ))
    : Yields point (Trees.log_exp a) .log ((Real.exp x : ℝ) : ℂ) :=
  Yields.cast (Rules.clog_exp ha) (exp_ofReal)

/-- The tree of `Rules.loglog_exp`, of size 1 when each hole is a leaf. -/
def Trees.loglog_exp (a : Term) : Term :=
  Trees.cloglog_exp a

theorem Rules.loglog_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .log (x : ℂ))
    : Yields point (Trees.loglog_exp a) .loglog ((Real.exp x : ℝ) : ℂ) :=
  Yields.cast (Rules.cloglog_exp ha) (exp_ofReal)

/-- The tree of `Rules.sub`, of size 3 when each hole is a leaf. -/
def Trees.sub (a b : Term) : Term :=
  Trees.csub a b

theorem Rules.sub {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .log (x : ℂ))
    (hb : Yields point b .exp (y : ℂ))
    : Yields point (Trees.sub a b) .val ((x - y : ℝ) : ℂ) :=
  Yields.cast (Rules.csub ha hb strip_ofReal) (sub_ofReal)

/-- The tree of `Rules.add`, of size 3 when each hole is a leaf. -/
def Trees.add (a b : Term) : Term :=
  Trees.cadd a b

theorem Rules.add {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .logflip (x : ℂ))
    (hb : Yields point b .exp (y : ℂ))
    : Yields point (Trees.add a b) .flip ((x + y : ℝ) : ℂ) :=
  Yields.cast (Rules.cadd ha hb strip_ofReal) (add_ofReal)

/-- The tree of `Rules.diff`, of size 5 when each hole is a leaf. -/
def Trees.diff (a b : Term) : Term :=
  Trees.cdiff a b

theorem Rules.diff {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .logflip (y : ℂ))
    (hb : Yields point b .flip (x : ℂ))
    : Yields point (Trees.diff a b) .val ((x - y : ℝ) : ℂ) :=
  Yields.cast (Rules.cdiff ha hb strip_ofReal) (sub_ofReal)

/-- The tree of `Rules.mul`, of size 3 when each hole is a leaf. -/
def Trees.mul (a b : Term) : Term :=
  Trees.cmul a b

theorem Rules.mul {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .logflog (x : ℂ))
    (hb : Yields point b .val (y : ℂ))
    : Yields point (Trees.mul a b) .flog ((x * y : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul ha hb) (mul_ofReal)

/-- The tree of `Rules.div`, of size 3 when each hole is a leaf. -/
def Trees.div (a b : Term) : Term :=
  Trees.cdiv a b

theorem Rules.div {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .loglog (x : ℂ))
    (hb : Yields point b .val (y : ℂ))
    (h1 : y ≠ 0)
    : Yields point (Trees.div a b) .log ((x / y : ℝ) : ℂ) :=
  Yields.cast (Rules.cdiv ha hb (ofReal_ne h1)) (div_ofReal)

/-- The tree of `Rules.quot`, of size 5 when each hole is a leaf. -/
def Trees.quot (a b : Term) : Term :=
  Trees.cquot a b

theorem Rules.quot {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .logflog (y : ℂ))
    (hb : Yields point b .flog (x : ℂ))
    (h1 : y ≠ 0)
    : Yields point (Trees.quot a b) .log ((x / y : ℝ) : ℂ) :=
  Yields.cast (Rules.cquot ha hb (ofReal_ne h1)) (div_ofReal)

/-- The tree of `Rules.flip_zero`, of size 3. -/
def Trees.flip_zero : Term :=
  Trees.flip_of_logflip Trees.logflip_zero

theorem Rules.flip_zero (point : List ℂ)
    : Yields point Trees.flip_zero .flip (0 : ℂ) :=
  Rules.flip_of_logflip (Rules.logflip_zero point)

/-- The tree of `Rules.neg`, of size 7 when each hole is a leaf. -/
def Trees.neg (a : Term) : Term :=
  Trees.diff a Trees.flip_zero

theorem Rules.neg {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .logflip (x : ℂ))
    : Yields point (Trees.neg a) .val ((-x : ℝ) : ℂ) :=
  Yields.cast (Rules.diff ha (Rules.flip_zero point)) (zero_sub_ofReal)

/-- The tree of `Rules.minus_one`, of size 17. -/
def Trees.minus_one : Term :=
  Trees.neg (Trees.logflip_of_flip (Trees.flip_of_exp (Trees.exp_of_val Trees.one)))

theorem Rules.minus_one (point : List ℂ)
    : Yields point Trees.minus_one .val ((-1 : ℝ) : ℂ) :=
  Rules.neg (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one point))))

/-- The tree of `Rules.flip_two`, of size 15. -/
def Trees.flip_two : Term :=
  Trees.add (Trees.logflip_of_flip (Trees.flip_of_exp (Trees.exp_of_val Trees.one))) (Trees.exp_of_val Trees.one)

theorem Rules.flip_two (point : List ℂ)
    : Yields point Trees.flip_two .flip (2 : ℂ) :=
  Yields.cast (Rules.add (Rules.logflip_of_flip (Rules.flip_of_exp (Rules.exp_of_val (Rules.one point)))) (Rules.exp_of_val (Rules.one point))) (one_add_one)

/-- The tree of `Rules.two`, of size 19. -/
def Trees.two : Term :=
  Trees.val_of_flip Trees.flip_two

theorem Rules.two (point : List ℂ)
    : Yields point Trees.two .val (2 : ℂ) :=
  Rules.val_of_flip (Rules.flip_two point)

/-- The tree of `Rules.logflog_two`, of size 27. -/
def Trees.logflog_two : Term :=
  Trees.logflog_of_flog (Trees.flog_of_val Trees.two)

theorem Rules.logflog_two (point : List ℂ)
    : Yields point Trees.logflog_two .logflog (2 : ℂ) :=
  Rules.logflog_of_flog (Rules.flog_of_val (Rules.two point))

/-- The tree of `Rules.sqrt`, of size 63 when each hole is a leaf. -/
def Trees.sqrt (a : Term) : Term :=
  Trees.csqrt (Trees.flog_of_val Trees.two) Trees.logflog_two a

theorem Rules.sqrt {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (x : ℂ))
    (h1 : 0 ≤ x)
    : Yields point (Trees.sqrt a) .log ((Real.sqrt x : ℝ) : ℂ) :=
  Yields.cast (Rules.csqrt (Rules.flog_of_val (Rules.two point)) (Rules.logflog_two point) ha) ((Complex.ofReal_sqrt h1).symm)

/-- The tree of `Rules.loglog_minus_i`, of size 55. -/
def Trees.loglog_minus_i : Term :=
  Trees.cloglog_exp (Trees.cquot Trees.logflog_two (Trees.flog_of_val (Trees.half_turn Trees.minus_one)))

theorem Rules.loglog_minus_i (point : List ℂ)
    : Yields point Trees.loglog_minus_i .loglog (-Complex.I) :=
  Yields.cast (Rules.cloglog_exp (Rules.cquot (Rules.logflog_two point) (Rules.flog_of_val (Rules.half_turn (Rules.minus_one point))) two_ne)) (exp_quarter_back)

/-- The tree of `Rules.minus_i`, of size 59. -/
def Trees.minus_i : Term :=
  Trees.val_of_log (Trees.log_of_loglog Trees.loglog_minus_i)

theorem Rules.minus_i (point : List ℂ)
    : Yields point Trees.minus_i .val (-Complex.I) :=
  Rules.val_of_log (Rules.log_of_loglog (Rules.loglog_minus_i point))

/-- The tree of `Rules.logflog_minus_i`, of size 67. -/
def Trees.logflog_minus_i : Term :=
  Trees.logflog_of_flog (Trees.flog_of_log (Trees.log_of_loglog Trees.loglog_minus_i))

theorem Rules.logflog_minus_i (point : List ℂ)
    : Yields point Trees.logflog_minus_i .logflog (-Complex.I) :=
  Rules.logflog_of_flog (Rules.flog_of_log (Rules.log_of_loglog (Rules.loglog_minus_i point)))

/-- The tree of `Rules.i`, of size 75. -/
def Trees.i : Term :=
  Trees.val_of_log (Trees.log_of_loglog (Trees.cloglog_exp (Trees.cquot (Trees.logflog_of_flog (Trees.flog_of_val (Trees.neg (Trees.logflip_of_flip Trees.flip_two)))) (Trees.flog_of_val (Trees.cdiff (Trees.logflip_of_flip (Trees.cflip_log Trees.minus_one)) Trees.flip_zero)))))

theorem Rules.i (point : List ℂ)
    : Yields point Trees.i .val Complex.I :=
  Yields.cast (Rules.val_of_log (Rules.log_of_loglog (Rules.cloglog_exp (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.neg (Rules.logflip_of_flip (Rules.flip_two point))))) (Rules.flog_of_val (Rules.cdiff (Rules.logflip_of_flip (Rules.cflip_log (Rules.minus_one point) minus_one_ne)) (Rules.flip_zero point) strip_ofReal)) minus_two_ne)))) (exp_quarter)

/-- The tree of `Rules.pi`, of size 95. -/
def Trees.pi : Term :=
  Trees.cquot Trees.logflog_minus_i (Trees.flog_of_val (Trees.half_turn Trees.minus_one))

theorem Rules.pi (point : List ℂ)
    : Yields point Trees.pi .log ((π : ℝ) : ℂ) :=
  Yields.cast (Rules.cquot (Rules.logflog_minus_i point) (Rules.flog_of_val (Rules.half_turn (Rules.minus_one point))) minus_i_ne) (half_turn_div)

/-- The tree of `Rules.inv_pi`, of size 79. -/
def Trees.inv_pi : Term :=
  Trees.cdiv Trees.loglog_minus_i (Trees.half_turn Trees.minus_one)

theorem Rules.inv_pi (point : List ℂ)
    : Yields point Trees.inv_pi .log ((1 / π : ℝ) : ℂ) :=
  Yields.cast (Rules.cdiv (Rules.loglog_minus_i point) (Rules.half_turn (Rules.minus_one point)) half_turn_ne) (div_half_turn)

/-- The tree of `Rules.pi_squared`, of size 79. -/
def Trees.pi_squared : Term :=
  Trees.cmul (Trees.logflog_of_flog (Trees.cmul (Trees.logflog_of_flog (Trees.flog_of_val (Trees.half_turn Trees.minus_one))) (Trees.half_turn Trees.minus_one))) Trees.minus_one

theorem Rules.pi_squared (point : List ℂ)
    : Yields point Trees.pi_squared .flog ((π ^ 2 : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul (Rules.logflog_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.half_turn (Rules.minus_one point)))) (Rules.half_turn (Rules.minus_one point)))) (Rules.minus_one point)) (half_turn_sq)

/-- The tree of `Rules.turn`, of size 73 when each hole is a leaf. -/
def Trees.turn (a : Term) : Term :=
  Trees.val_of_log (Trees.cquot Trees.logflog_minus_i a)

theorem Rules.turn {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog (x : ℂ))
    : Yields point (Trees.turn a) .val ((x : ℂ) * Complex.I) :=
  Yields.cast (Rules.val_of_log (Rules.cquot (Rules.logflog_minus_i point) ha minus_i_ne)) (div_minus_i)

/-- The tree of `Rules.turn_back`, of size 73 when each hole is a leaf. -/
def Trees.turn_back (a : Term) : Term :=
  Trees.val_of_log (Trees.log_of_flog (Trees.cmul (Trees.logflog_of_flog a) Trees.minus_i))

theorem Rules.turn_back {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog (x : ℂ))
    : Yields point (Trees.turn_back a) .val ((x : ℂ) * -Complex.I) :=
  Rules.val_of_log (Rules.log_of_flog (Rules.cmul (Rules.logflog_of_flog ha) (Rules.minus_i point)))

/-- The tree of `Rules.two_cos`, of size 163 when each hole is a leaf. -/
def Trees.two_cos (a : Term) : Term :=
  Trees.cadd (Trees.logflip_of_flip (Trees.cflip_of_exp (Trees.exp_of_val (Trees.val_of_log (Trees.clog_exp (Trees.turn a)))))) (Trees.exp_of_val (Trees.val_of_log (Trees.clog_exp (Trees.turn_back a))))

theorem Rules.two_cos {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog (x : ℂ))
    : Yields point (Trees.two_cos a) .flip ((2 * Real.cos x : ℝ) : ℂ) :=
  Yields.cast (Rules.cadd (Rules.logflip_of_flip (Rules.cflip_of_exp (Rules.exp_of_val (Rules.val_of_log (Rules.clog_exp (Rules.turn ha)))) strip_exp_turn)) (Rules.exp_of_val (Rules.val_of_log (Rules.clog_exp (Rules.turn_back ha)))) strip_exp_turn_back) (euler_cos)

/-- The tree of `Rules.two_sin`, of size 219 when each hole is a leaf. -/
def Trees.two_sin (a : Term) : Term :=
  Trees.cmul Trees.logflog_minus_i (Trees.csub (Trees.clog_exp (Trees.turn a)) (Trees.exp_of_val (Trees.val_of_log (Trees.clog_exp (Trees.turn_back a)))))

theorem Rules.two_sin {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog (x : ℂ))
    : Yields point (Trees.two_sin a) .flog ((2 * Real.sin x : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul (Rules.logflog_minus_i point) (Rules.csub (Rules.clog_exp (Rules.turn ha)) (Rules.exp_of_val (Rules.val_of_log (Rules.clog_exp (Rules.turn_back ha)))) strip_exp_turn_back)) (euler_sin)

/-- The tree of `Rules.tan`, of size 197 when each hole is a leaf. -/
def Trees.tan (a : Term) : Term :=
  Trees.cmul Trees.logflog_minus_i (Trees.csub (Trees.cdiv (Trees.loglog_of_log (Trees.log_of_flog (Trees.flog_of_val Trees.two))) (Trees.csub (Trees.clog_exp (Trees.turn_back a)) (Trees.exp_of_val Trees.minus_one))) (Trees.exp_of_val Trees.one))

theorem Rules.tan {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog ((2 * x : ℝ) : ℂ))
    (h1 : Real.cos x ≠ 0)
    : Yields point (Trees.tan a) .flog ((Real.tan x : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul (Rules.logflog_minus_i point) (Rules.csub (Rules.cdiv (Rules.loglog_of_log (Rules.log_of_flog (Rules.flog_of_val (Rules.two point))) two_ne) (Rules.csub (Rules.clog_exp (Rules.turn_back ha)) (Rules.exp_of_val (Rules.minus_one point)) strip_ofReal) (tan_divisor_ne h1)) (Rules.exp_of_val (Rules.one point)) strip_ofReal)) (euler_tan h1)

/-- The tree of `Rules.cot`, of size 197 when each hole is a leaf. -/
def Trees.cot (a : Term) : Term :=
  Trees.cmul Trees.logflog_minus_i (Trees.csub (Trees.cdiv (Trees.loglog_of_log (Trees.log_of_flog (Trees.flog_of_val Trees.two))) (Trees.csub (Trees.clog_exp (Trees.turn_back a)) (Trees.exp_of_val Trees.one))) (Trees.exp_of_val Trees.minus_one))

theorem Rules.cot {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog ((2 * x : ℝ) : ℂ))
    (h1 : Real.sin x ≠ 0)
    : Yields point (Trees.cot a) .flog ((Real.cot x : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul (Rules.logflog_minus_i point) (Rules.csub (Rules.cdiv (Rules.loglog_of_log (Rules.log_of_flog (Rules.flog_of_val (Rules.two point))) two_ne) (Rules.csub (Rules.clog_exp (Rules.turn_back ha)) (Rules.exp_of_val (Rules.one point)) strip_ofReal) (cot_divisor_ne h1)) (Rules.exp_of_val (Rules.minus_one point)) strip_ofReal)) (euler_cot h1)

/-- The tree of `Rules.two_arctan`, of size 207 when each hole is a leaf. -/
def Trees.two_arctan (a b : Term) : Term :=
  Trees.cmul Trees.logflog_minus_i (Trees.csub_log (Trees.log_of_flog (Trees.flog_of_val (Trees.cval_of_flip (Trees.cflip_log (Trees.cval_of_flip (Trees.cadd a (Trees.exp_of_val Trees.minus_i))))))) (Trees.csub (Trees.log_of_loglog Trees.loglog_minus_i) b))

theorem Rules.two_arctan {point : List ℂ} {a b : Term} {x : ℝ}
    (ha : Yields point a .logflip (x : ℂ))
    (hb : Yields point b .exp (x : ℂ))
    : Yields point (Trees.two_arctan a b) .flog ((2 * Real.arctan x : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul (Rules.logflog_minus_i point) (Rules.csub_log (Rules.log_of_flog (Rules.flog_of_val (Rules.cval_of_flip (Rules.cflip_log (Rules.cval_of_flip (Rules.cadd ha (Rules.exp_of_val (Rules.minus_i point)) strip_minus_i) strip_add_minus_i) add_minus_i_ne) strip_log_add_minus_i))) (Rules.csub (Rules.log_of_loglog (Rules.loglog_minus_i point)) hb strip_ofReal) minus_i_sub_ne)) (euler_arctan)

/-- The tree of `Rules.arcsin`, of size 151 when each hole is a leaf. -/
def Trees.arcsin (a b : Term) : Term :=
  Trees.cmul Trees.logflog_minus_i (Trees.cval_of_flip (Trees.cflip_log (Trees.csub a (Trees.exp_of_val (Trees.turn_back b)))))

theorem Rules.arcsin {point : List ℂ} {a b : Term} {x : ℝ}
    (ha : Yields point a .log ((Real.sqrt (1 - x ^ 2) : ℝ) : ℂ))
    (hb : Yields point b .flog (x : ℂ))
    (h1 : -1 ≤ x)
    (h2 : x ≤ 1)
    : Yields point (Trees.arcsin a b) .flog ((Real.arcsin x : ℝ) : ℂ) :=
  Yields.cast (Rules.cmul (Rules.logflog_minus_i point) (Rules.cval_of_flip (Rules.cflip_log (Rules.csub ha (Rules.exp_of_val (Rules.turn_back hb)) (strip_turn_back h1 h2)) (arc_forward_ne h1 h2)) (strip_log_arc h1 h2))) (euler_arcsin h1 h2)

/-- The tree of `Rules.arccos`, of size 199 when each hole is a leaf. -/
def Trees.arccos (a b : Term) : Term :=
  Trees.sqrt (Trees.val_of_log (Trees.log_of_flog (Trees.csquare Trees.logflog_two (Trees.flog_of_val (Trees.angle (Trees.csub b (Trees.exp_of_val (Trees.val_of_log (Trees.csqrt (Trees.flog_of_val Trees.two) Trees.logflog_two a)))))) (Trees.val_of_log (Trees.clog_exp (Trees.csub_log (Trees.clog_exp Trees.one) Trees.minus_one))))))

theorem Rules.arccos {point : List ℂ} {a b : Term} {x : ℝ}
    (ha : Yields point a .val ((x ^ 2 - 1 : ℝ) : ℂ))
    (hb : Yields point b .log (x : ℂ))
    (h1 : -1 ≤ x)
    (h2 : x ≤ 1)
    : Yields point (Trees.arccos a b) .log ((Real.arccos x : ℝ) : ℂ) :=
  Yields.cast (Rules.sqrt (Rules.val_of_log (Rules.log_of_flog (Yields.cast (Rules.csquare (Rules.logflog_two point) (Rules.flog_of_val (Rules.angle (Yields.cast (Rules.csub hb (Rules.exp_of_val (Rules.val_of_log (Rules.csqrt (Rules.flog_of_val (Rules.two point)) (Rules.logflog_two point) ha))) (strip_arc_root h1 h2)) (euler_arccos h1 h2)) (Real.arccos_nonneg x) (Real.arccos_le_pi x))) (Rules.val_of_log (Rules.clog_exp (Rules.csub_log (Rules.clog_exp (Rules.one point)) (Rules.minus_one point) minus_one_ne))) (Complex.exp_ne_zero _)) (turned_square)))) (sq_nonneg _)) (root_of_square (Real.arccos_nonneg x))

/-- The tree of `Rules.half`, of size 29. -/
def Trees.half : Term :=
  Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) (Trees.sub (Trees.log_of_loglog (Trees.loglog_exp (Trees.log_exp Trees.one))) (Trees.exp_of_val (Trees.val_of_log (Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) Trees.minus_one))))

theorem Rules.half (point : List ℂ)
    : Yields point Trees.half .log ((1 / 2 : ℝ) : ℂ) :=
  Yields.cast (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.sub (Rules.log_of_loglog (Rules.loglog_exp (Rules.log_exp (Rules.one point)))) (Rules.exp_of_val (Rules.val_of_log (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.minus_one point) (by with_exp_e))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

/-- The tree of `Rules.minus_half`, of size 29. -/
def Trees.minus_half : Term :=
  Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) (Trees.sub (Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) Trees.minus_one) (Trees.exp_of_val (Trees.val_of_log (Trees.log_of_loglog (Trees.loglog_exp (Trees.log_exp Trees.one))))))

theorem Rules.minus_half (point : List ℂ)
    : Yields point Trees.minus_half .log ((-1 / 2 : ℝ) : ℂ) :=
  Yields.cast (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.sub (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.minus_one point) (by with_exp_e)) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_loglog (Rules.loglog_exp (Rules.log_exp (Rules.one point))))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

/-- The tree of `Rules.third`, of size 35. -/
def Trees.third : Term :=
  Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) (Trees.sub (Trees.log_of_loglog (Trees.loglog_exp (Trees.log_exp Trees.one))) (Trees.exp_of_val (Trees.sub (Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) Trees.minus_one) (Trees.exp_of_val (Trees.val_of_log (Trees.log_of_loglog (Trees.loglog_exp (Trees.log_exp Trees.one))))))))

theorem Rules.third (point : List ℂ)
    : Yields point Trees.third .log ((1 / 3 : ℝ) : ℂ) :=
  Yields.cast (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.sub (Rules.log_of_loglog (Rules.loglog_exp (Rules.log_exp (Rules.one point)))) (Rules.exp_of_val (Rules.sub (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.minus_one point) (by with_exp_e)) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_loglog (Rules.loglog_exp (Rules.log_exp (Rules.one point))))))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

/-- The tree of `Rules.two_thirds`, of size 37. -/
def Trees.two_thirds : Term :=
  Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) (Trees.sub (Trees.log_of_loglog (Trees.loglog_exp (Trees.log_exp Trees.one))) (Trees.exp_of_val (Trees.sub (Trees.div (Trees.loglog_exp (Trees.log_exp Trees.one)) Trees.two) (Trees.exp_of_val (Trees.val_of_log (Trees.log_of_loglog (Trees.loglog_exp (Trees.log_exp Trees.one))))))))

theorem Rules.two_thirds (point : List ℂ)
    : Yields point Trees.two_thirds .log ((2 / 3 : ℝ) : ℂ) :=
  Yields.cast (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.sub (Rules.log_of_loglog (Rules.loglog_exp (Rules.log_exp (Rules.one point)))) (Rules.exp_of_val (Rules.sub (Rules.div (Rules.loglog_exp (Rules.log_exp (Rules.one point))) (Rules.two point) (by with_exp_e)) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_loglog (Rules.loglog_exp (Rules.log_exp (Rules.one point))))))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

theorem Rewrites.abs (x : ℝ) :
    Real.abs x = Real.sqrt (x ^ 2) :=
  Identities.abs

theorem Rewrites.arc_root (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    Real.sqrt (1 - x ^ 2) = Real.sqrt (1 - x ^ 2) :=
  Identities.arc_root h1 h2

theorem Rewrites.arc_root_gives1 (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    0 ≤ 1 - x ^ 2 :=
  (Identities.arc_root_gives h1 h2)

theorem Rewrites.arccos_at_minus_one (x : ℝ) (h1 : x = -1) :
    Real.arccos x = π :=
  Identities.arccos_at_minus_one h1

theorem Rewrites.arccos_at_one (x : ℝ) (h1 : x = 1) :
    Real.arccos x = 0 :=
  Identities.arccos_at_one h1

theorem Rewrites.arccos_at_zero (x : ℝ) (h1 : x = 0) :
    Real.arccos x = π / 2 :=
  Identities.arccos_at_zero h1

theorem Rewrites.arccos_by_arcsin (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    Real.arccos x = π / 2 - Real.arcsin x :=
  Identities.arccos_by_arcsin h1 h2

theorem Rewrites.arcosh (x : ℝ) (h1 : 1 ≤ x) :
    Real.arcosh x = Real.log (x + Real.sqrt (x ^ 2 - 1)) :=
  Identities.arcosh h1

theorem Rewrites.arcosh_gives1 (x : ℝ) (h1 : 1 ≤ x) :
    0 ≤ x ^ 2 - 1 :=
  (Identities.arcosh_gives h1).1

theorem Rewrites.arcosh_gives2 (x : ℝ) (h1 : 1 ≤ x) :
    0 < x + Real.sqrt (x ^ 2 - 1) :=
  (Identities.arcosh_gives h1).2

theorem Rewrites.arcsin_at_minus_one (x : ℝ) (h1 : x = -1) :
    Real.arcsin x = -π / 2 :=
  Identities.arcsin_at_minus_one h1

theorem Rewrites.arcsin_at_one (x : ℝ) (h1 : x = 1) :
    Real.arcsin x = π / 2 :=
  Identities.arcsin_at_one h1

theorem Rewrites.arcsin_at_zero (x : ℝ) (h1 : x = 0) :
    Real.arcsin x = 0 :=
  Identities.arcsin_at_zero h1

theorem Rewrites.arcsin_by_arccos (x : ℝ) (k : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    k * Real.arcsin x = k * π / 2 - k * Real.arccos x :=
  Identities.arcsin_by_arccos h1 h2

theorem Rewrites.arcsin_odd (x : ℝ) (y : ℝ) (h1 : y = -x) (h2 : -1 ≤ x) (h3 : x ≤ 1) :
    Real.arcsin x = -Real.arcsin y :=
  Identities.arcsin_odd h1 h2 h3

theorem Rewrites.arctan_at_one (x : ℝ) (h1 : x = 1) :
    Real.arctan x = π / 4 :=
  Identities.arctan_at_one h1

theorem Rewrites.arctan_at_zero (x : ℝ) (h1 : x = 0) :
    Real.arctan x = 0 :=
  Identities.arctan_at_zero h1

theorem Rewrites.arctan_odd (x : ℝ) (y : ℝ) (h1 : y = -x) :
    Real.arctan x = -Real.arctan y :=
  Identities.arctan_odd h1

theorem Rewrites.arsinh (x : ℝ) :
    Real.arsinh x = Real.log (x + Real.sqrt (x ^ 2 + 1)) :=
  Identities.arsinh

theorem Rewrites.arsinh_gives1 (x : ℝ) :
    0 < x + Real.sqrt (x ^ 2 + 1) :=
  (Identities.arsinh_gives)

theorem Rewrites.artanh (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    Real.artanh x = (Real.log (1 + x) - Real.log (1 - x)) / 2 :=
  Identities.artanh h1 h2

theorem Rewrites.avg (x : ℝ) (y : ℝ) :
    Real.avg x y = (x + y) / 2 :=
  Identities.avg

theorem Rewrites.common_factor (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (v : ℝ) (h1 : u = k * x) (h2 : v = k * y) :
    u + v = k * (x + y) :=
  Identities.common_factor h1 h2

theorem Rewrites.cos_at_zero (x : ℝ) (h1 : x = 0) :
    Real.cos x = 1 :=
  Identities.cos_at_zero h1

theorem Rewrites.cos_by_cot (x : ℝ) (h1 : Real.sin x ≠ 0) :
    Real.cos x = Real.cot x * Real.sin x :=
  Identities.cos_by_cot h1

theorem Rewrites.cos_even (x : ℝ) (y : ℝ) (h1 : y = -x) :
    Real.cos x = Real.cos y :=
  Identities.cos_even h1

theorem Rewrites.cos_quarter (x : ℝ) (y : ℝ) (h1 : x = y + π / 2) :
    Real.cos x = -Real.sin y :=
  Identities.cos_quarter h1

theorem Rewrites.cos_turns (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : x = y + 2 * k * π) :
    Real.cos x = Real.cos y :=
  Identities.cos_turns h1 h2

theorem Rewrites.cosh (x : ℝ) :
    Real.cosh x = (Real.exp (2 * x) + 1) / (2 * Real.exp x) :=
  Identities.cosh

theorem Rewrites.cot_as_ratio (x : ℝ) :
    Real.cot x = Real.cos x / Real.sin x :=
  Identities.cot_as_ratio

theorem Rewrites.csc (x : ℝ) :
    Real.csc x = 1 / Real.sin x :=
  Identities.csc

theorem Rewrites.distribute (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (v : ℝ) (h1 : k = u * v) (h2 : v = x + y) :
    k = u * x + u * y :=
  Identities.distribute h1 h2

theorem Rewrites.exp_at_zero (x : ℝ) (h1 : x = 0) :
    Real.exp x = 1 :=
  Identities.exp_at_zero h1

theorem Rewrites.exp_by_cosh (x : ℝ) (y : ℝ) (k : ℝ) (h1 : y = -x) :
    k * Real.exp y = 2 * k * Real.cosh x - k * Real.exp x :=
  Identities.exp_by_cosh h1

theorem Rewrites.exp_by_sinh (x : ℝ) (y : ℝ) (k : ℝ) (h1 : y = -x) :
    k * Real.exp y = k * Real.exp x - 2 * k * Real.sinh x :=
  Identities.exp_by_sinh h1

theorem Rewrites.exp_log (x : ℝ) (h1 : 0 < x) :
    Real.exp (Real.log x) = x :=
  Identities.exp_log h1

theorem Rewrites.exp_of_multiple (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : y = k * x) :
    Real.exp y = Real.exp x ^ n :=
  Identities.exp_of_multiple h1 h2

theorem Rewrites.exp_of_sum (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x + y) :
    Real.exp k = Real.exp x * Real.exp y :=
  Identities.exp_of_sum h1

theorem Rewrites.expm1_by_tanh (x : ℝ) (y : ℝ) (h1 : y = Real.exp x - 1) :
    y = Real.tanh (x / 2) * (Real.exp x + 1) :=
  Identities.expm1_by_tanh h1

theorem Rewrites.hypot (x : ℝ) (y : ℝ) :
    Real.hypot x y = Real.sqrt (x ^ 2 + y ^ 2) :=
  Identities.hypot

theorem Rewrites.log_at_one (x : ℝ) (h1 : x = 1) :
    Real.log x = 0 :=
  Identities.log_at_one h1

theorem Rewrites.log_exp (x : ℝ) :
    Real.log (Real.exp x) = x :=
  Identities.log_exp

theorem Rewrites.log_of_inverse (x : ℝ) (k : ℝ) (h1 : k = 1 / x) (h2 : 0 < k) :
    Real.log k = -Real.log x :=
  Identities.log_of_inverse h1 h2

theorem Rewrites.log_of_inverse_gives1 (x : ℝ) (k : ℝ) (h1 : k = 1 / x) (h2 : 0 < k) :
    0 < x :=
  (Identities.log_of_inverse_gives h1 h2)

theorem Rewrites.log_of_product (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x * y) (h2 : 0 < k) (h3 : 0 < x) :
    Real.log k = Real.log x + Real.log y :=
  Identities.log_of_product h1 h2 h3

theorem Rewrites.log_of_product_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x * y) (h2 : 0 < k) (h3 : 0 < x) :
    0 < y :=
  (Identities.log_of_product_gives h1 h2 h3)

theorem Rewrites.log_ratio (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x / y) (h2 : 0 < k) (h3 : 0 < x + y) :
    Real.log k = Real.log x - Real.log y :=
  Identities.log_ratio h1 h2 h3

theorem Rewrites.log_ratio_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x / y) (h2 : 0 < k) (h3 : 0 < x + y) :
    0 < x :=
  (Identities.log_ratio_gives h1 h2 h3).1

theorem Rewrites.log_ratio_gives2 (x : ℝ) (y : ℝ) (k : ℝ) (h1 : k = x / y) (h2 : 0 < k) (h3 : 0 < x + y) :
    0 < y :=
  (Identities.log_ratio_gives h1 h2 h3).2

theorem Rewrites.logb (x : ℝ) (y : ℝ) (h1 : 0 < x) (h2 : x ≠ 1) :
    Real.logb x y = Real.log y / Real.log x :=
  Identities.logb h1 h2

theorem Rewrites.logb_gives1 (x : ℝ) (y : ℝ) (h1 : 0 < x) (h2 : x ≠ 1) :
    Real.log x ≠ 0 :=
  (Identities.logb_gives h1 h2)

theorem Rewrites.logistic (x : ℝ) (y : ℝ) (h1 : y = Real.exp x + 1) :
    y = (Real.exp (-x) + 1) / Real.exp (-x) :=
  Identities.logistic h1

theorem Rewrites.max (x : ℝ) (y : ℝ) :
    max x y = (x + y + Real.abs (x - y)) / 2 :=
  Identities.max

theorem Rewrites.min (x : ℝ) (y : ℝ) :
    min x y = (x + y - Real.abs (x - y)) / 2 :=
  Identities.min

theorem Rewrites.power_of_exp (x : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) :
    Real.exp x ^ n = Real.exp (k * x) :=
  Identities.power_of_exp h1

theorem Rewrites.relu (x : ℝ) :
    Real.relu x = (x + Real.abs x) / 2 :=
  Identities.relu

theorem Rewrites.rpow_halves (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : k = 2 * y) (h3 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    Real.rpow x y = Real.sqrt x ^ n :=
  Identities.rpow_halves h1 h2 h3

theorem Rewrites.rpow_of_zero (x : ℝ) (y : ℝ) (h1 : x = 0) (h2 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    Real.rpow x y = 0 :=
  Identities.rpow_of_zero h1 h2

theorem Rewrites.rpow_of_zero_gives1 (x : ℝ) (y : ℝ) (h1 : x = 0) (h2 : 0 < x ∨ x = 0 ∧ (0 : ℝ) < y) :
    0 < y :=
  (Identities.rpow_of_zero_gives h1 h2)

theorem Rewrites.rpow_positive (x : ℝ) (y : ℝ) (h1 : 0 < x) :
    Real.rpow x y = Real.exp (y * Real.log x) :=
  Identities.rpow_positive h1

theorem Rewrites.sec (x : ℝ) :
    Real.sec x = 1 / Real.cos x :=
  Identities.sec

theorem Rewrites.sigmoid (x : ℝ) :
    Real.sigmoid x = 1 / (1 + Real.exp (-x)) :=
  Identities.sigmoid

theorem Rewrites.sin_at_zero (x : ℝ) (h1 : x = 0) :
    Real.sin x = 0 :=
  Identities.sin_at_zero h1

theorem Rewrites.sin_by_tan (x : ℝ) (h1 : Real.cos x ≠ 0) :
    Real.sin x = Real.tan x * Real.cos x :=
  Identities.sin_by_tan h1

theorem Rewrites.sin_cos (x : ℝ) :
    Real.sin x * Real.cos x = Real.sin (2 * x) / 2 :=
  Identities.sin_cos

theorem Rewrites.sin_odd (x : ℝ) (y : ℝ) (h1 : y = -x) :
    Real.sin x = -Real.sin y :=
  Identities.sin_odd h1

theorem Rewrites.sin_quarter (x : ℝ) (y : ℝ) (h1 : x = y + π / 2) :
    Real.sin x = Real.cos y :=
  Identities.sin_quarter h1

theorem Rewrites.sin_squared (x : ℝ) :
    Real.sin x ^ 2 = (1 - Real.cos (2 * x)) / 2 :=
  Identities.sin_squared

theorem Rewrites.sin_turns (x : ℝ) (y : ℝ) (k : ℝ) (n : Int) (h1 : k = (n : ℝ)) (h2 : x = y + 2 * k * π) :
    Real.sin x = Real.sin y :=
  Identities.sin_turns h1 h2

theorem Rewrites.sinh (x : ℝ) :
    Real.sinh x = (Real.exp (2 * x) - 1) / (2 * Real.exp x) :=
  Identities.sinh

theorem Rewrites.softplus (x : ℝ) :
    Real.softplus x = Real.log (1 + Real.exp x) :=
  Identities.softplus

theorem Rewrites.solve (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (x - y)) (h2 : k = 0) (h3 : u ≠ 0) :
    x = y :=
  Identities.solve h1 h2 h3

theorem Rewrites.solve_exp (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.exp x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < y) :
    Real.exp x = y :=
  Identities.solve_exp h1 h2 h3 h4

theorem Rewrites.solve_exp_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.exp x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < y) :
    x - Real.log y = 0 :=
  (Identities.solve_exp_gives h1 h2 h3 h4)

theorem Rewrites.solve_log (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.log x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < x) :
    Real.log x = y :=
  Identities.solve_log h1 h2 h3 h4

theorem Rewrites.solve_log_gives1 (x : ℝ) (y : ℝ) (k : ℝ) (u : ℝ) (h1 : k = u * (Real.log x - y)) (h2 : k = 0) (h3 : u ≠ 0) (h4 : 0 < x) :
    x - Real.exp y = 0 :=
  (Identities.solve_log_gives h1 h2 h3 h4)

theorem Rewrites.sqrt_mul (x : ℝ) (y : ℝ) (h1 : 0 ≤ x) (h2 : 0 ≤ y) :
    Real.sqrt x * Real.sqrt y = Real.sqrt (x * y) :=
  Identities.sqrt_mul h1 h2

theorem Rewrites.sqrt_mul_gives1 (x : ℝ) (y : ℝ) (h1 : 0 ≤ x) (h2 : 0 ≤ y) :
    0 ≤ x * y :=
  (Identities.sqrt_mul_gives h1 h2)

theorem Rewrites.sqrt_positive (x : ℝ) (h1 : 0 < x) :
    Real.sqrt x = Real.exp (Real.log x / 2) :=
  Identities.sqrt_positive h1

theorem Rewrites.sqrt_square (x : ℝ) (y : ℝ) (h1 : 0 ≤ y) (h2 : x = y ^ 2) :
    Real.sqrt x = y :=
  Identities.sqrt_square h1 h2

theorem Rewrites.square_sqrt (x : ℝ) (h1 : 0 ≤ x) :
    Real.sqrt x ^ 2 = x :=
  Identities.square_sqrt h1

theorem Rewrites.tan_as_ratio (x : ℝ) :
    Real.tan x = Real.sin x / Real.cos x :=
  Identities.tan_as_ratio

theorem Rewrites.tan_at_zero (x : ℝ) (h1 : x = 0) :
    Real.tan x = 0 :=
  Identities.tan_at_zero h1

theorem Rewrites.tanh (x : ℝ) :
    Real.tanh x = 2 / (Real.exp (-2 * x) + 1) - 1 :=
  Identities.tanh

theorem Rewrites.within_strip (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    x = x :=
  Identities.within_strip h1 h2

theorem Rewrites.within_strip_gives1 (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    -π < x :=
  (Identities.within_strip_gives h1 h2).1

theorem Rewrites.within_strip_gives2 (x : ℝ) (h1 : -1 ≤ x) (h2 : x ≤ 1) :
    x ≤ π :=
  (Identities.within_strip_gives h1 h2).2

end Eml
