-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Rules.Finitely
import Generated.Rules

/-! # The rule table: each rule's tree and theorem, then each identity -/

namespace Eml

open Facts

set_option linter.unusedVariables false

/-- The tree of `Rules.finite_gamma`, of size 13. -/
def Trees.finite_gamma : Term :=
  Trees.csub_log (Trees.log_exp Trees.one) (Trees.csub_log (Trees.log_exp Trees.one) (Trees.sub (Trees.log_exp Trees.one) (Trees.exp_of_val (Trees.val_exp (Trees.exp_of_val (Trees.val_exp (Trees.exp_of_val Trees.one)))))))

theorem Rules.finite_gamma (point : List ℂ)
    : Yields point Trees.finite_gamma .val Facts.gamma :=
  Rules.csub_log (Rules.log_exp (Rules.one point)) (Rules.csub_log (Rules.log_exp (Rules.one point)) (Rules.sub (Rules.log_exp (Rules.one point)) (Rules.exp_of_val (Rules.val_exp (Rules.exp_of_val (Rules.val_exp (Rules.exp_of_val (Rules.one point))))))) negative_ne) below_ne

/-- The tree of `Rules.finite_shift`, of size 21 when each hole is a leaf. -/
def Trees.finite_shift (a : Term) : Term :=
  Trees.csub (Trees.log_of_flog (Trees.flog_of_val Trees.finite_gamma)) a

theorem Rules.finite_shift {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    : Yields point (Trees.finite_shift a) .val (Facts.gamma - (x : ℂ)) :=
  Rules.csub (Rules.log_of_flog (Rules.flog_of_val (Rules.finite_gamma point))) ha strip_ofReal

/-- The tree of `Rules.finite_shift_add`, of size 9 when each hole is a leaf. -/
def Trees.finite_shift_add (a b : Term) : Term :=
  Trees.csub (Trees.log_of_flog (Trees.flog_of_val a)) b

theorem Rules.finite_shift_add {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .val (Facts.gamma - (x : ℂ)))
    (hb : Yields point b .exp (y : ℂ))
    : Yields point (Trees.finite_shift_add a b) .val (Facts.gamma - ((x + y : ℝ) : ℂ)) :=
  Yields.cast (Rules.csub (Rules.log_of_flog (Rules.flog_of_val ha)) hb strip_ofReal) (shift_sub)

/-- The tree of `Rules.finite_shift_diff`, of size 11 when each hole is a leaf. -/
def Trees.finite_shift_diff (a b : Term) : Term :=
  Trees.csub (Trees.log_of_flog (Trees.flog_of_val a)) (Trees.exp_of_val b)

theorem Rules.finite_shift_diff {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .val (Facts.gamma - (y : ℂ)))
    (hb : Yields point b .val (Facts.gamma - (x : ℂ)))
    : Yields point (Trees.finite_shift_diff a b) .val ((x - y : ℝ) : ℂ) :=
  Yields.cast (Rules.csub (Rules.log_of_flog (Rules.flog_of_val ha)) (Rules.exp_of_val hb) strip_shift) (shift_sub_shift)

/-- The tree of `Rules.finite_unshift`, of size 23 when each hole is a leaf. -/
def Trees.finite_unshift (a : Term) : Term :=
  Trees.csub (Trees.log_of_flog (Trees.flog_of_val Trees.finite_gamma)) (Trees.exp_of_val a)

theorem Rules.finite_unshift {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (Facts.gamma - (x : ℂ)))
    : Yields point (Trees.finite_unshift a) .val (x : ℂ) :=
  Yields.cast (Rules.csub (Rules.log_of_flog (Rules.flog_of_val (Rules.finite_gamma point))) (Rules.exp_of_val ha) strip_shift) (sub_sub_cancel _ _)

/-- The tree of `Rules.finite_unshift_neg`, of size 23 when each hole is a leaf. -/
def Trees.finite_unshift_neg (a : Term) : Term :=
  Trees.csub (Trees.log_of_flog (Trees.flog_of_val a)) (Trees.exp_of_val Trees.finite_gamma)

theorem Rules.finite_unshift_neg {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (Facts.gamma - (x : ℂ)))
    : Yields point (Trees.finite_unshift_neg a) .val ((-x : ℝ) : ℂ) :=
  Yields.cast (Rules.csub (Rules.log_of_flog (Rules.flog_of_val ha)) (Rules.exp_of_val (Rules.finite_gamma point)) strip_gamma) (shift_sub_gamma)

/-- The tree of `Rules.finite_tilt`, of size 23 when each hole is a leaf. -/
def Trees.finite_tilt (a : Term) : Term :=
  Trees.cmul (Trees.logflog_of_flog (Trees.flog_of_val Trees.finite_gamma)) a

theorem Rules.finite_tilt {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .val (x : ℂ))
    (h1 : x ≠ 0)
    : Yields point (Trees.finite_tilt a) .flog (Facts.gamma * (x : ℂ)) :=
  Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.finite_gamma point))) ha

/-- The tree of `Rules.finite_tilt_mul`, of size 9 when each hole is a leaf. -/
def Trees.finite_tilt_mul (a b : Term) : Term :=
  Trees.cmul (Trees.logflog_of_flog a) b

theorem Rules.finite_tilt_mul {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .flog (Facts.gamma * (x : ℂ)))
    (hb : Yields point b .val (y : ℂ))
    (h1 : x ≠ 0)
    (h2 : y ≠ 0)
    : Yields point (Trees.finite_tilt_mul a b) .flog (Facts.gamma * ((x * y : ℝ) : ℂ)) :=
  Yields.cast (Rules.cmul (Rules.logflog_of_flog ha) hb) (tilt_assoc)

/-- The tree of `Rules.finite_tilt_quot`, of size 11 when each hole is a leaf. -/
def Trees.finite_tilt_quot (a b : Term) : Term :=
  Trees.cquot (Trees.logflog_of_flog a) b

theorem Rules.finite_tilt_quot {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .flog (Facts.gamma * (y : ℂ)))
    (hb : Yields point b .flog (Facts.gamma * (x : ℂ)))
    (h1 : y ≠ 0)
    : Yields point (Trees.finite_tilt_quot a b) .log ((x / y : ℝ) : ℂ) :=
  Yields.cast (Rules.cquot (Rules.logflog_of_flog ha) hb (tilt_ne h1)) (tilt_div)

/-- The tree of `Rules.finite_untilt`, of size 25 when each hole is a leaf. -/
def Trees.finite_untilt (a : Term) : Term :=
  Trees.cquot (Trees.logflog_of_flog (Trees.flog_of_val Trees.finite_gamma)) a

theorem Rules.finite_untilt {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .flog (Facts.gamma * (x : ℂ)))
    : Yields point (Trees.finite_untilt a) .log (x : ℂ) :=
  Yields.cast (Rules.cquot (Rules.logflog_of_flog (Rules.flog_of_val (Rules.finite_gamma point))) ha gamma_ne) (tilt_div_gamma)

/-- The tree of `Rules.finite_shifted_mul`, of size 57 when each hole is a leaf. -/
def Trees.finite_shifted_mul (a b c : Term) : Term :=
  Trees.cexp_sub (Trees.log_of_flog (Trees.cmul (Trees.logflog_of_flog (Trees.flog_of_val a)) b)) (Trees.exp_of_val (Trees.val_of_log (Trees.log_of_flog (Trees.cmul (Trees.logflog_of_flog (Trees.flog_of_val Trees.finite_gamma)) (Trees.finite_shift_add a c)))))

theorem Rules.finite_shifted_mul {point : List ℂ} {a b c : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .val (Facts.gamma - (x : ℂ)))
    (hb : Yields point b .val (Facts.gamma - (y : ℂ)))
    (hc : Yields point c .exp (y : ℂ))
    : Yields point (Trees.finite_shifted_mul a b c) .exp ((x * y : ℝ) : ℂ) :=
  Yields.cast (Rules.cexp_sub (Rules.log_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val ha)) hb)) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_flog (Rules.cmul (Rules.logflog_of_flog (Rules.flog_of_val (Rules.finite_gamma point))) (Rules.finite_shift_add ha hc)))))) (shift_mul)

/-- The tree of `Rules.finite_shifted_div`, of size 103 when each hole is a leaf. -/
def Trees.finite_shifted_div (a b : Term) : Term :=
  Trees.csub (Trees.cdiv (Trees.loglog_of_log (Trees.log_of_flog (Trees.flog_of_val (Trees.csub (Trees.log_of_flog (Trees.finite_tilt b)) (Trees.exp_of_val (Trees.finite_unshift_neg (Trees.finite_shift a))))))) b) (Trees.exp_of_val Trees.finite_gamma)

theorem Rules.finite_shifted_div {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    (hb : Yields point b .val (y : ℂ))
    (h1 : y ≠ 0)
    : Yields point (Trees.finite_shifted_div a b) .val ((x / y : ℝ) : ℂ) :=
  Yields.cast (Rules.csub (Rules.cdiv (Rules.loglog_of_log (Rules.log_of_flog (Rules.flog_of_val (Rules.csub (Rules.log_of_flog (Rules.finite_tilt hb h1)) (Rules.exp_of_val (Rules.finite_unshift_neg (Rules.finite_shift ha))) strip_ofReal))) (raised_ne h1)) hb (ofReal_ne h1)) (Rules.exp_of_val (Rules.finite_gamma point)) strip_gamma) (raised_div h1)

/-- The tree of `Rules.finite_shifted_turn`, of size 151 when each hole is a leaf. -/
def Trees.finite_shifted_turn (a : Term) : Term :=
  Trees.clog_exp (Trees.csub (Trees.log_of_flog (Trees.cmul Trees.logflog_minus_i (Trees.csub (Trees.log_of_loglog Trees.loglog_minus_i) a))) (Trees.exp_of_val Trees.minus_one))

theorem Rules.finite_shifted_turn {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    : Yields point (Trees.finite_shifted_turn a) .log (Complex.exp ((x : ℂ) * Complex.I)) :=
  Rules.clog_exp (Yields.cast (Rules.csub (Rules.log_of_flog (Rules.cmul (Rules.logflog_minus_i point) (Rules.csub (Rules.log_of_loglog (Rules.loglog_minus_i point)) ha strip_ofReal))) (Rules.exp_of_val (Rules.minus_one point)) strip_ofReal) (lowered_turn))

/-- The tree of `Rules.finite_shifted_cos`, of size 339 when each hole is a leaf. -/
def Trees.finite_shifted_cos (a : Term) : Term :=
  Trees.csub (Trees.finite_shifted_turn a) (Trees.exp_of_val (Trees.val_of_log (Trees.cdiv (Trees.loglog_of_log (Trees.log_of_flog (Trees.flog_of_val Trees.minus_one))) (Trees.val_of_log (Trees.finite_shifted_turn a)))))

theorem Rules.finite_shifted_cos {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    : Yields point (Trees.finite_shifted_cos a) .val ((2 * Real.cos x : ℝ) : ℂ) :=
  Yields.cast (Rules.csub (Rules.finite_shifted_turn ha) (Rules.exp_of_val (Rules.val_of_log (Rules.cdiv (Rules.loglog_of_log (Rules.log_of_flog (Rules.flog_of_val (Rules.minus_one point))) minus_one_ne) (Rules.val_of_log (Rules.finite_shifted_turn ha)) (Complex.exp_ne_zero _)))) strip_minus_one_div) (cos_by_quotient)

/-- The tree of `Rules.finite_shifted_sin`, of size 439 when each hole is a leaf. -/
def Trees.finite_shifted_sin (a : Term) : Term :=
  Trees.csub (Trees.log_of_flog (Trees.cmul Trees.logflog_minus_i (Trees.val_of_log (Trees.finite_shifted_turn a)))) (Trees.exp_of_val (Trees.val_of_log (Trees.cdiv Trees.loglog_minus_i (Trees.val_of_log (Trees.finite_shifted_turn a)))))

theorem Rules.finite_shifted_sin {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    : Yields point (Trees.finite_shifted_sin a) .val ((2 * Real.sin x : ℝ) : ℂ) :=
  Yields.cast (Rules.csub (Rules.log_of_flog (Rules.cmul (Rules.logflog_minus_i point) (Rules.val_of_log (Rules.finite_shifted_turn ha)))) (Rules.exp_of_val (Rules.val_of_log (Rules.cdiv (Rules.loglog_minus_i point) (Rules.val_of_log (Rules.finite_shifted_turn ha)) (Complex.exp_ne_zero _)))) strip_minus_i_div) (sin_by_quotient)

/-- The tree of `Rules.finite_shifted_arctan`, of size 281 when each hole is a leaf. -/
def Trees.finite_shifted_arctan (a b : Term) : Term :=
  Trees.cexp_sub (Trees.log_of_flog (Trees.cmul Trees.logflog_minus_i (Trees.cval_of_flip (Trees.cflip_log (Trees.csub (Trees.log_of_loglog Trees.loglog_minus_i) b))))) (Trees.exp_of_val (Trees.val_of_log (Trees.log_of_flog (Trees.cmul Trees.logflog_minus_i (Trees.cval_of_flip (Trees.cflip_log (Trees.csub (Trees.log_of_loglog Trees.loglog_minus_i) a)))))))

theorem Rules.finite_shifted_arctan {point : List ℂ} {a b : Term} {x : ℝ}
    (ha : Yields point a .exp (x : ℂ))
    (hb : Yields point b .exp ((-x : ℝ) : ℂ))
    : Yields point (Trees.finite_shifted_arctan a b) .exp ((2 * Real.arctan x : ℝ) : ℂ) :=
  Yields.cast (Rules.cexp_sub (Rules.log_of_flog (Rules.cmul (Rules.logflog_minus_i point) (Rules.cval_of_flip (Rules.cflip_log (Rules.csub (Rules.log_of_loglog (Rules.loglog_minus_i point)) hb strip_ofReal) minus_i_sub_ne) strip_log_lowered))) (Rules.exp_of_val (Rules.val_of_log (Rules.log_of_flog (Rules.cmul (Rules.logflog_minus_i point) (Rules.cval_of_flip (Rules.cflip_log (Rules.csub (Rules.log_of_loglog (Rules.loglog_minus_i point)) ha strip_ofReal) minus_i_sub_ne) strip_log_lowered)))))) (arctan_by_logs)

theorem FiniteRules.one (point : List ℂ)
    : Finitely point Trees.one .val (1 : ℂ) :=
  ⟨Rules.one point, Term.Finite.one⟩

theorem FiniteRules.logflog_one (point : List ℂ)
    : Finitely point Trees.logflog_one .logflog (1 : ℂ) :=
  ⟨Rules.logflog_one point, Term.Finite.one⟩

theorem FiniteRules.exp_zero (point : List ℂ)
    : Finitely point Trees.exp_zero .exp (0 : ℂ) :=
  ⟨Rules.exp_zero point, Term.Finite.one⟩

theorem FiniteRules.logflip_zero (point : List ℂ)
    : Finitely point Trees.logflip_zero .logflip (0 : ℂ) :=
  ⟨Rules.logflip_zero point, Term.Finite.one⟩

theorem FiniteRules.val_of_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .log z)
    : Finitely point (Trees.val_of_log a) .val z :=
  ⟨Rules.val_of_log ha.1, (Term.Finite.exp ha.2)⟩

theorem FiniteRules.log_of_loglog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .loglog z)
    : Finitely point (Trees.log_of_loglog a) .log z :=
  ⟨Rules.log_of_loglog ha.1, (Term.Finite.exp ha.2)⟩

theorem FiniteRules.flog_of_logflog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .logflog z)
    : Finitely point (Trees.flog_of_logflog a) .flog z :=
  ⟨Rules.flog_of_logflog ha.1, (Term.Finite.exp ha.2)⟩

theorem FiniteRules.flip_of_logflip {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .logflip z)
    : Finitely point (Trees.flip_of_logflip a) .flip z :=
  ⟨Rules.flip_of_logflip ha.1, (Term.Finite.exp ha.2)⟩

theorem FiniteRules.exp_of_val {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .val z)
    : Finitely point (Trees.exp_of_val a) .exp z :=
  ⟨Rules.exp_of_val ha.1, (Term.Finite.exp ha.2)⟩

theorem FiniteRules.flog_of_val {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .val z)
    (h1 : z ≠ 0)
    : Finitely point (Trees.flog_of_val a) .flog z :=
  ⟨Rules.flog_of_val ha.1, (Finitely.gate Term.Finite.one ha (by finite_side))⟩

theorem FiniteRules.log_of_flog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .flog z)
    : Finitely point (Trees.log_of_flog a) .log z :=
  ⟨Rules.log_of_flog ha.1, (Term.Finite.eml_exp Term.Finite.one ha.2)⟩

theorem FiniteRules.flog_of_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .log z)
    (h1 : z ≠ 0)
    : Finitely point (Trees.flog_of_log a) .flog z :=
  ⟨Rules.flog_of_log ha.1, (Term.Finite.eml_exp Term.Finite.one ha.2)⟩

theorem FiniteRules.loglog_of_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .log z)
    (h1 : z ≠ 0)
    (h2 : z ≠ (1 : ℂ))
    : Finitely point (Trees.loglog_of_log a) .loglog z :=
  ⟨Rules.loglog_of_log ha.1 h1, (Term.Finite.eml_exp Term.Finite.one (Finitely.gate Term.Finite.one ha (by finite_side)))⟩

theorem FiniteRules.logflog_of_flog {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .flog z)
    (h1 : z ≠ ((Real.exp (Real.exp 1) : ℝ) : ℂ))
    : Finitely point (Trees.logflog_of_flog a) .logflog z :=
  ⟨Rules.logflog_of_flog ha.1, (Term.Finite.eml_exp Term.Finite.one (Finitely.gate Term.Finite.one ha (by finite_side)))⟩

theorem FiniteRules.logflip_of_flip {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .flip z)
    (h1 : z ≠ ((Real.exp 1 : ℝ) : ℂ))
    : Finitely point (Trees.logflip_of_flip a) .logflip z :=
  ⟨Rules.logflip_of_flip ha.1, (Term.Finite.eml_exp Term.Finite.one (Finitely.gate Term.Finite.one ha (by finite_side)))⟩

theorem FiniteRules.cflip_of_exp {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .exp z)
    (h1 : InStrip z)
    : Finitely point (Trees.cflip_of_exp a) .flip z :=
  ⟨Rules.cflip_of_exp ha.1 h1, (Finitely.gate Term.Finite.one ha (by finite_side))⟩

theorem FiniteRules.cval_of_flip {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .flip z)
    (h1 : InStrip z)
    : Finitely point (Trees.cval_of_flip a) .val z :=
  ⟨Rules.cval_of_flip ha.1 h1, (Term.Finite.eml_exp Term.Finite.one ha.2)⟩

theorem FiniteRules.clog_exp {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .val z)
    : Finitely point (Trees.clog_exp a) .log (Complex.exp z) :=
  ⟨Rules.clog_exp ha.1, ha.2⟩

theorem FiniteRules.cloglog_exp {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .log z)
    : Finitely point (Trees.cloglog_exp a) .loglog (Complex.exp z) :=
  ⟨Rules.cloglog_exp ha.1, ha.2⟩

theorem FiniteRules.val_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    : Finitely point (Trees.val_exp a) .val ((Real.exp x : ℝ) : ℂ) :=
  ⟨Rules.val_exp ha.1, ha.2⟩

theorem FiniteRules.exp_log {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .val (x : ℂ))
    (h1 : 0 < x)
    : Finitely point (Trees.exp_log a) .exp ((Real.log x : ℝ) : ℂ) :=
  ⟨Rules.exp_log ha.1 h1, ha.2⟩

theorem FiniteRules.cflip_log {point : List ℂ} {a : Term} {z : ℂ}
    (ha : Finitely point a .val z)
    (h1 : z ≠ 0)
    : Finitely point (Trees.cflip_log a) .flip (Complex.log z) :=
  ⟨Rules.cflip_log ha.1 h1, (Finitely.gate Term.Finite.one ha (by finite_side))⟩

theorem FiniteRules.csub_log {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .log z)
    (hb : Finitely point b .val w)
    (h1 : w ≠ 0)
    : Finitely point (Trees.csub_log a b) .val (z - Complex.log w) :=
  ⟨Rules.csub_log ha.1 hb.1 h1, (Finitely.gate ha.2 hb (by finite_side))⟩

theorem FiniteRules.csub {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .log z)
    (hb : Finitely point b .exp w)
    (h1 : InStrip w)
    : Finitely point (Trees.csub a b) .val (z - w) :=
  ⟨Rules.csub ha.1 hb.1 h1, (Finitely.gate ha.2 hb (by finite_side))⟩

theorem FiniteRules.cadd {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .logflip z)
    (hb : Finitely point b .exp w)
    (h1 : InStrip w)
    : Finitely point (Trees.cadd a b) .flip (z + w) :=
  ⟨Rules.cadd ha.1 hb.1 h1, (Finitely.gate ha.2 hb (by finite_side))⟩

theorem FiniteRules.cdiff {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .logflip w)
    (hb : Finitely point b .flip z)
    (h1 : InStrip z)
    : Finitely point (Trees.cdiff a b) .val (z - w) :=
  ⟨Rules.cdiff ha.1 hb.1 h1, (Term.Finite.eml_exp ha.2 hb.2)⟩

theorem FiniteRules.cexp_sub {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .log z)
    (hb : Finitely point b .exp w)
    : Finitely point (Trees.cexp_sub a b) .exp (z - w) :=
  ⟨Rules.cexp_sub ha.1 hb.1, (Term.Finite.exp (Finitely.gate ha.2 hb (by finite_side)))⟩

theorem FiniteRules.cdiv {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .loglog z)
    (hb : Finitely point b .val w)
    (h1 : w ≠ 0)
    : Finitely point (Trees.cdiv a b) .log (z / w) :=
  ⟨Rules.cdiv ha.1 hb.1 h1, (Finitely.gate ha.2 hb (by finite_side))⟩

theorem FiniteRules.cmul {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .logflog z)
    (hb : Finitely point b .val w)
    (h1 : w ≠ 0)
    : Finitely point (Trees.cmul a b) .flog (z * w) :=
  ⟨Rules.cmul ha.1 hb.1, (Finitely.gate ha.2 hb (by finite_side))⟩

theorem FiniteRules.cquot {point : List ℂ} {a b : Term} {z : ℂ} {w : ℂ}
    (ha : Finitely point a .logflog w)
    (hb : Finitely point b .flog z)
    (h1 : w ≠ 0)
    : Finitely point (Trees.cquot a b) .log (z / w) :=
  ⟨Rules.cquot ha.1 hb.1 h1, (Term.Finite.eml_exp ha.2 hb.2)⟩

theorem FiniteRules.half_turn {point : List ℂ} {a : Term}
    (ha : Finitely point a .val ((-1 : ℝ) : ℂ))
    : Finitely point (Trees.half_turn a) .val (-(((π : ℝ) : ℂ) * Complex.I)) :=
  ⟨Rules.half_turn ha.1, (Term.Finite.eml_exp Term.Finite.one (Finitely.gate Term.Finite.one ha (by finite_side)))⟩

theorem FiniteRules.unit_ipow {point : List ℂ} {a b : Term} {x : ℝ} {k : ℝ} {n : Int}
    (ha : Finitely point a .logflog (k : ℂ))
    (hb : Finitely point b .log (x : ℂ))
    (h1 : k = (n : ℝ))
    (h2 : x ≠ 0)
    (h3 : x ≠ 1)
    : Finitely point (Trees.unit_ipow a b) .loglog ((x ^ n : ℝ) : ℂ) :=
  ⟨Rules.unit_ipow ha.1 hb.1 h1 h2, (Term.Finite.eml_exp Term.Finite.one (Finitely.gate ha.2 hb (by finite_side)))⟩

theorem FiniteRules.flip_of_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    : Finitely point (Trees.flip_of_exp a) .flip (x : ℂ) :=
  FiniteRules.cflip_of_exp ha strip_ofReal

theorem FiniteRules.val_of_flip {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .flip (x : ℂ))
    : Finitely point (Trees.val_of_flip a) .val (x : ℂ) :=
  FiniteRules.cval_of_flip ha strip_ofReal

theorem FiniteRules.log_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .val (x : ℂ))
    : Finitely point (Trees.log_exp a) .log ((Real.exp x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.clog_exp ha) (exp_ofReal)

theorem FiniteRules.loglog_exp {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .log (x : ℂ))
    : Finitely point (Trees.loglog_exp a) .loglog ((Real.exp x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cloglog_exp ha) (exp_ofReal)

theorem FiniteRules.sub {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .log (x : ℂ))
    (hb : Finitely point b .exp (y : ℂ))
    : Finitely point (Trees.sub a b) .val ((x - y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.csub ha hb strip_ofReal) (sub_ofReal)

theorem FiniteRules.add {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .logflip (x : ℂ))
    (hb : Finitely point b .exp (y : ℂ))
    : Finitely point (Trees.add a b) .flip ((x + y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cadd ha hb strip_ofReal) (add_ofReal)

theorem FiniteRules.diff {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .logflip (y : ℂ))
    (hb : Finitely point b .flip (x : ℂ))
    : Finitely point (Trees.diff a b) .val ((x - y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cdiff ha hb strip_ofReal) (sub_ofReal)

theorem FiniteRules.mul {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .logflog (x : ℂ))
    (hb : Finitely point b .val (y : ℂ))
    (h1 : y ≠ 0)
    : Finitely point (Trees.mul a b) .flog ((x * y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cmul ha hb (by finite_side)) (mul_ofReal)

theorem FiniteRules.div {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .loglog (x : ℂ))
    (hb : Finitely point b .val (y : ℂ))
    (h1 : y ≠ 0)
    : Finitely point (Trees.div a b) .log ((x / y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cdiv ha hb (ofReal_ne h1)) (div_ofReal)

theorem FiniteRules.quot {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .logflog (y : ℂ))
    (hb : Finitely point b .flog (x : ℂ))
    (h1 : y ≠ 0)
    : Finitely point (Trees.quot a b) .log ((x / y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cquot ha hb (ofReal_ne h1)) (div_ofReal)

theorem FiniteRules.flip_zero (point : List ℂ)
    : Finitely point Trees.flip_zero .flip (0 : ℂ) :=
  FiniteRules.flip_of_logflip (FiniteRules.logflip_zero point)

theorem FiniteRules.neg {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .logflip (x : ℂ))
    : Finitely point (Trees.neg a) .val ((-x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.diff ha (FiniteRules.flip_zero point)) (zero_sub_ofReal)

theorem FiniteRules.minus_one (point : List ℂ)
    : Finitely point Trees.minus_one .val ((-1 : ℝ) : ℂ) :=
  FiniteRules.neg (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_of_val (FiniteRules.one point))) (by finite_side))

theorem FiniteRules.flip_two (point : List ℂ)
    : Finitely point Trees.flip_two .flip (2 : ℂ) :=
  Finitely.cast (FiniteRules.add (FiniteRules.logflip_of_flip (FiniteRules.flip_of_exp (FiniteRules.exp_of_val (FiniteRules.one point))) (by finite_side)) (FiniteRules.exp_of_val (FiniteRules.one point))) (one_add_one)

theorem FiniteRules.two (point : List ℂ)
    : Finitely point Trees.two .val (2 : ℂ) :=
  FiniteRules.val_of_flip (FiniteRules.flip_two point)

theorem FiniteRules.logflog_two (point : List ℂ)
    : Finitely point Trees.logflog_two .logflog (2 : ℂ) :=
  FiniteRules.logflog_of_flog (FiniteRules.flog_of_val (FiniteRules.two point) (by finite_side)) (by finite_side)

theorem FiniteRules.loglog_minus_i (point : List ℂ)
    : Finitely point Trees.loglog_minus_i .loglog (-Complex.I) :=
  Finitely.cast (FiniteRules.cloglog_exp (FiniteRules.cquot (FiniteRules.logflog_two point) (FiniteRules.flog_of_val (FiniteRules.half_turn (FiniteRules.minus_one point)) (by finite_side)) two_ne)) (exp_quarter_back)

theorem FiniteRules.minus_i (point : List ℂ)
    : Finitely point Trees.minus_i .val (-Complex.I) :=
  FiniteRules.val_of_log (FiniteRules.log_of_loglog (FiniteRules.loglog_minus_i point))

theorem FiniteRules.logflog_minus_i (point : List ℂ)
    : Finitely point Trees.logflog_minus_i .logflog (-Complex.I) :=
  FiniteRules.logflog_of_flog (FiniteRules.flog_of_log (FiniteRules.log_of_loglog (FiniteRules.loglog_minus_i point)) (by finite_side)) (by finite_side)

theorem FiniteRules.i (point : List ℂ)
    : Finitely point Trees.i .val Complex.I :=
  Finitely.cast (FiniteRules.val_of_log (FiniteRules.log_of_loglog (FiniteRules.cloglog_exp (FiniteRules.cquot (FiniteRules.logflog_of_flog (FiniteRules.flog_of_val (FiniteRules.neg (FiniteRules.logflip_of_flip (FiniteRules.flip_two point) (by finite_side))) (by finite_side)) (by finite_side)) (FiniteRules.flog_of_val (FiniteRules.cdiff (FiniteRules.logflip_of_flip (FiniteRules.cflip_log (FiniteRules.minus_one point) minus_one_ne) (by finite_side)) (FiniteRules.flip_zero point) strip_ofReal) (by finite_side)) minus_two_ne)))) (exp_quarter)

theorem FiniteRules.pi (point : List ℂ)
    : Finitely point Trees.pi .log ((π : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cquot (FiniteRules.logflog_minus_i point) (FiniteRules.flog_of_val (FiniteRules.half_turn (FiniteRules.minus_one point)) (by finite_side)) minus_i_ne) (half_turn_div)

theorem FiniteRules.half (point : List ℂ)
    : Finitely point Trees.half .log ((1 / 2 : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.sub (FiniteRules.log_of_loglog (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point)))) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.minus_one point) (by with_exp_e))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

theorem FiniteRules.minus_half (point : List ℂ)
    : Finitely point Trees.minus_half .log ((-1 / 2 : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.sub (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.minus_one point) (by with_exp_e)) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.log_of_loglog (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

theorem FiniteRules.third (point : List ℂ)
    : Finitely point Trees.third .log ((1 / 3 : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.sub (FiniteRules.log_of_loglog (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point)))) (FiniteRules.exp_of_val (FiniteRules.sub (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.minus_one point) (by with_exp_e)) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.log_of_loglog (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))))))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

theorem FiniteRules.two_thirds (point : List ℂ)
    : Finitely point Trees.two_thirds .log ((2 / 3 : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.sub (FiniteRules.log_of_loglog (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point)))) (FiniteRules.exp_of_val (FiniteRules.sub (FiniteRules.div (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))) (FiniteRules.two point) (by with_exp_e)) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.log_of_loglog (FiniteRules.loglog_exp (FiniteRules.log_exp (FiniteRules.one point))))))))) (by with_exp_e)) (congrArg Complex.ofReal (by with_exp_e))

theorem FiniteRules.finite_gamma (point : List ℂ)
    : Finitely point Trees.finite_gamma .val Facts.gamma :=
  FiniteRules.csub_log (FiniteRules.log_exp (FiniteRules.one point)) (FiniteRules.csub_log (FiniteRules.log_exp (FiniteRules.one point)) (FiniteRules.sub (FiniteRules.log_exp (FiniteRules.one point)) (FiniteRules.exp_of_val (FiniteRules.val_exp (FiniteRules.exp_of_val (FiniteRules.val_exp (FiniteRules.exp_of_val (FiniteRules.one point))))))) negative_ne) below_ne

theorem FiniteRules.finite_shift {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    : Finitely point (Trees.finite_shift a) .val (Facts.gamma - (x : ℂ)) :=
  FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.finite_gamma point) (by finite_side))) ha strip_ofReal

theorem FiniteRules.finite_shift_add {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .val (Facts.gamma - (x : ℂ)))
    (hb : Finitely point b .exp (y : ℂ))
    : Finitely point (Trees.finite_shift_add a b) .val (Facts.gamma - ((x + y : ℝ) : ℂ)) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.flog_of_val ha (by finite_side))) hb strip_ofReal) (shift_sub)

theorem FiniteRules.finite_shift_diff {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .val (Facts.gamma - (y : ℂ)))
    (hb : Finitely point b .val (Facts.gamma - (x : ℂ)))
    : Finitely point (Trees.finite_shift_diff a b) .val ((x - y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.flog_of_val ha (by finite_side))) (FiniteRules.exp_of_val hb) strip_shift) (shift_sub_shift)

theorem FiniteRules.finite_unshift {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .val (Facts.gamma - (x : ℂ)))
    : Finitely point (Trees.finite_unshift a) .val (x : ℂ) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.finite_gamma point) (by finite_side))) (FiniteRules.exp_of_val ha) strip_shift) (sub_sub_cancel _ _)

theorem FiniteRules.finite_unshift_neg {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .val (Facts.gamma - (x : ℂ)))
    : Finitely point (Trees.finite_unshift_neg a) .val ((-x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.flog_of_val ha (by finite_side))) (FiniteRules.exp_of_val (FiniteRules.finite_gamma point)) strip_gamma) (shift_sub_gamma)

theorem FiniteRules.finite_tilt {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .val (x : ℂ))
    (h1 : x ≠ 0)
    : Finitely point (Trees.finite_tilt a) .flog (Facts.gamma * (x : ℂ)) :=
  FiniteRules.cmul (FiniteRules.logflog_of_flog (FiniteRules.flog_of_val (FiniteRules.finite_gamma point) (by finite_side)) (by finite_side)) ha (by finite_side)

theorem FiniteRules.finite_tilt_mul {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .flog (Facts.gamma * (x : ℂ)))
    (hb : Finitely point b .val (y : ℂ))
    (h1 : x ≠ 0)
    (h2 : y ≠ 0)
    : Finitely point (Trees.finite_tilt_mul a b) .flog (Facts.gamma * ((x * y : ℝ) : ℂ)) :=
  Finitely.cast (FiniteRules.cmul (FiniteRules.logflog_of_flog ha (by finite_side)) hb (by finite_side)) (tilt_assoc)

theorem FiniteRules.finite_tilt_quot {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .flog (Facts.gamma * (y : ℂ)))
    (hb : Finitely point b .flog (Facts.gamma * (x : ℂ)))
    (h1 : y ≠ 0)
    : Finitely point (Trees.finite_tilt_quot a b) .log ((x / y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cquot (FiniteRules.logflog_of_flog ha (by finite_side)) hb (tilt_ne h1)) (tilt_div)

theorem FiniteRules.finite_untilt {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .flog (Facts.gamma * (x : ℂ)))
    : Finitely point (Trees.finite_untilt a) .log (x : ℂ) :=
  Finitely.cast (FiniteRules.cquot (FiniteRules.logflog_of_flog (FiniteRules.flog_of_val (FiniteRules.finite_gamma point) (by finite_side)) (by finite_side)) ha gamma_ne) (tilt_div_gamma)

theorem FiniteRules.finite_shifted_mul {point : List ℂ} {a b c : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .val (Facts.gamma - (x : ℂ)))
    (hb : Finitely point b .val (Facts.gamma - (y : ℂ)))
    (hc : Finitely point c .exp (y : ℂ))
    : Finitely point (Trees.finite_shifted_mul a b c) .exp ((x * y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cexp_sub (FiniteRules.log_of_flog (FiniteRules.cmul (FiniteRules.logflog_of_flog (FiniteRules.flog_of_val ha (by finite_side)) (by finite_side)) hb (by finite_side))) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.log_of_flog (FiniteRules.cmul (FiniteRules.logflog_of_flog (FiniteRules.flog_of_val (FiniteRules.finite_gamma point) (by finite_side)) (by finite_side)) (FiniteRules.finite_shift_add ha hc) (by finite_side)))))) (shift_mul)

theorem FiniteRules.finite_shifted_div {point : List ℂ} {a b : Term} {x : ℝ} {y : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    (hb : Finitely point b .val (y : ℂ))
    (h1 : y ≠ 0)
    : Finitely point (Trees.finite_shifted_div a b) .val ((x / y : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.cdiv (FiniteRules.loglog_of_log (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.finite_tilt hb h1)) (FiniteRules.exp_of_val (FiniteRules.finite_unshift_neg (FiniteRules.finite_shift ha))) strip_ofReal) (by finite_side))) (raised_ne h1) (by finite_side)) hb (ofReal_ne h1)) (FiniteRules.exp_of_val (FiniteRules.finite_gamma point)) strip_gamma) (raised_div h1)

theorem FiniteRules.finite_shifted_turn {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    : Finitely point (Trees.finite_shifted_turn a) .log (Complex.exp ((x : ℂ) * Complex.I)) :=
  FiniteRules.clog_exp (Finitely.cast (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.cmul (FiniteRules.logflog_minus_i point) (FiniteRules.csub (FiniteRules.log_of_loglog (FiniteRules.loglog_minus_i point)) ha strip_ofReal) (by finite_side))) (FiniteRules.exp_of_val (FiniteRules.minus_one point)) strip_ofReal) (lowered_turn))

theorem FiniteRules.finite_shifted_cos {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    : Finitely point (Trees.finite_shifted_cos a) .val ((2 * Real.cos x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.finite_shifted_turn ha) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.cdiv (FiniteRules.loglog_of_log (FiniteRules.log_of_flog (FiniteRules.flog_of_val (FiniteRules.minus_one point) (by finite_side))) minus_one_ne (by finite_side)) (FiniteRules.val_of_log (FiniteRules.finite_shifted_turn ha)) (Complex.exp_ne_zero _)))) strip_minus_one_div) (cos_by_quotient)

theorem FiniteRules.finite_shifted_sin {point : List ℂ} {a : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    : Finitely point (Trees.finite_shifted_sin a) .val ((2 * Real.sin x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.csub (FiniteRules.log_of_flog (FiniteRules.cmul (FiniteRules.logflog_minus_i point) (FiniteRules.val_of_log (FiniteRules.finite_shifted_turn ha)) (by finite_side))) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.cdiv (FiniteRules.loglog_minus_i point) (FiniteRules.val_of_log (FiniteRules.finite_shifted_turn ha)) (Complex.exp_ne_zero _)))) strip_minus_i_div) (sin_by_quotient)

theorem FiniteRules.finite_shifted_arctan {point : List ℂ} {a b : Term} {x : ℝ}
    (ha : Finitely point a .exp (x : ℂ))
    (hb : Finitely point b .exp ((-x : ℝ) : ℂ))
    : Finitely point (Trees.finite_shifted_arctan a b) .exp ((2 * Real.arctan x : ℝ) : ℂ) :=
  Finitely.cast (FiniteRules.cexp_sub (FiniteRules.log_of_flog (FiniteRules.cmul (FiniteRules.logflog_minus_i point) (FiniteRules.cval_of_flip (FiniteRules.cflip_log (FiniteRules.csub (FiniteRules.log_of_loglog (FiniteRules.loglog_minus_i point)) hb strip_ofReal) minus_i_sub_ne) strip_log_lowered) (by finite_side))) (FiniteRules.exp_of_val (FiniteRules.val_of_log (FiniteRules.log_of_flog (FiniteRules.cmul (FiniteRules.logflog_minus_i point) (FiniteRules.cval_of_flip (FiniteRules.cflip_log (FiniteRules.csub (FiniteRules.log_of_loglog (FiniteRules.loglog_minus_i point)) ha strip_ofReal) minus_i_sub_ne) strip_log_lowered) (by finite_side)))))) (arctan_by_logs)

theorem Rewrites.finite_arccos (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    Real.arccos x = π / 2 - Real.arctan (x / Real.sqrt (1 - x ^ 2)) :=
  Identities.finite_arccos h1 h2

theorem Rewrites.finite_arccos_gives1 (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    0 < 1 - x ^ 2 :=
  (Identities.finite_arccos_gives h1 h2)

theorem Rewrites.finite_arcosh (x : ℝ) (h1 : 1 < x) :
    x = x :=
  Identities.finite_arcosh h1

theorem Rewrites.finite_arcosh_gives1 (x : ℝ) (h1 : 1 < x) :
    0 < x ^ 2 - 1 :=
  (Identities.finite_arcosh_gives h1)

theorem Rewrites.finite_arcsin (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    Real.arcsin x = Real.arctan (x / Real.sqrt (1 - x ^ 2)) :=
  Identities.finite_arcsin h1 h2

theorem Rewrites.finite_arcsin_gives1 (x : ℝ) (h1 : -1 < x) (h2 : x < 1) :
    0 < 1 - x ^ 2 :=
  (Identities.finite_arcsin_gives h1 h2)

end Eml
