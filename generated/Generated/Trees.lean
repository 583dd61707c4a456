-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Spec.Calculator

/-! # The trees of the 36 primitives -/

namespace Eml

open Term (eml one var)

/-- The tree of `x`, of size 1. -/
def Primitives.x.tree : Term :=
  var 0

/-- The tree of `y`, of size 1. -/
def Primitives.y.tree : Term :=
  var 1

/-- The tree of `i`, of size 75. -/
def Primitives.i.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml t1 (eml one one))) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml t1 (eml (eml one one) one)))) one)) (eml (eml one one) one))) one)) one) one

/-- The tree of `pi`, of size 97. -/
def Primitives.pi.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) t2) one) one))) one)) t2) one

/-- The tree of `e`, of size 3. -/
def Primitives.e.tree : Term :=
  eml one one

/-- The tree of `-1`, of size 17. -/
def Primitives.negOne.tree : Term :=
  eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)

/-- The tree of `1`, of size 1. -/
def Primitives.one.tree : Term :=
  one

/-- The tree of `2`, of size 19. -/
def Primitives.two.tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)

/-- The tree of `exp(x)`, of size 3. -/
def Primitives.exp.tree : Term :=
  eml (var 0) one

/-- The tree of `ln(x)`, of size 7. -/
def Primitives.ln.tree : Term :=
  eml one (eml (eml one (var 0)) one)

/-- The tree of `x/2`, of size 35. -/
def Primitives.half.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (var 0)) one)) one

/-- The tree of `-x`, of size 17. -/
def Primitives.neg.tree : Term :=
  eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (eml one one) one)

/-- The tree of `1/x`, of size 17. -/
def Primitives.inv.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (eml (eml one one) one)) one

/-- The tree of `x^2`, of size 17. -/
def Primitives.sqr.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) one

/-- The tree of `sqrt(x)`, of size 67. -/
def Primitives.sqrt.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml (eml one one) one))) one)
  eml (eml t1 (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml t1 (var 0))) one)) one) one)) one

/-- The tree of `sigmoid(x)`, of size 31. -/
def Primitives.sigmoid.tree : Term :=
  eml (eml (eml one (eml (eml one (var 0)) one)) (eml (var 0) (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)) one))) one

/-- The tree of `sin(x)`, of size 255. -/
def Primitives.sin.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one) one
  let t4 := eml one (eml (eml one (eml one t3)) one)
  eml (eml t2 (eml (eml t4 (eml (eml (eml t4 (eml (eml one (var 0)) one)) one) (eml (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) t3) one)) one) one) one))) one)) one

/-- The tree of `cos(x)`, of size 205. -/
def Primitives.cos.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one) one
  eml (eml t2 (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml (eml one (eml (eml one (eml one t3)) one)) (eml (eml one (var 0)) one)) one) one) one))) one)) (eml (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) t3) one)) one) one) one)) one))) one)) one

/-- The tree of `tan(x)`, of size 223. -/
def Primitives.tan.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t3 := eml t1 (eml (eml one one) one)
  let t4 := eml (eml (eml (eml one (eml (eml one t2) one)) (eml (eml one (eml one (eml (eml one t3) one))) one)) one) one
  eml (eml one (eml (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml (eml one (eml (eml one (eml one (eml t2 one))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)))) one)) t4) one)) one) (eml t3 one))) (eml one one))) one)) one

/-- The tree of `arcsin(x)`, of size 249. -/
def Primitives.arcsin.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one) one
  let t4 := eml one (eml (eml one one) one)
  let t5 := eml one (eml (eml one t4) one)
  let t6 := eml one (eml (eml one (eml one (var 0))) one)
  eml (eml one (eml (eml (eml one (eml (eml one (eml one t3)) one)) (eml one (eml (eml one (eml (eml t5 (eml (eml (eml t2 (eml (eml one (eml t5 (eml t4 (eml (eml (eml one (eml (eml t6 (var 0)) one)) one) one)))) one)) one) one)) (eml (eml (eml one (eml (eml t6 t3) one)) one) one))) one))) one)) one

/-- The tree of `arccos(x)`, of size 299. -/
def Primitives.arccos.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)
  let t4 := eml one (eml (eml one (eml one (eml (eml t3 one) one))) one)
  let t5 := eml one (eml (eml one one) one)
  let t6 := eml one (eml (eml one t5) one)
  eml (eml t4 (eml (eml one (eml t3 (eml (eml t6 (eml (eml (eml t2 (eml (eml one (eml t6 (eml t5 (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) one) one)))) one)) one) one)) (eml (eml (eml t4 (eml (eml one (var 0)) one)) one) one)))) one)) one

/-- The tree of `arctan(x)`, of size 251. -/
def Primitives.arctan.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one
  let t4 := eml t3 one
  eml (eml t2 (eml (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml one (eml (eml one (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml t4 one)) one))) one))) one)) (eml t3 (eml (var 0) one)))) one)) one

/-- The tree of `sinh(x)`, of size 67. -/
def Primitives.sinh.tree : Term :=
  eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (var 0) one))) one)) (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)) (eml one one))) one)) one

/-- The tree of `cosh(x)`, of size 83. -/
def Primitives.cosh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)) (eml (eml t1 (eml (eml one one) one)) one))) one))) one)) (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (var 0) one)) one

/-- The tree of `tanh(x)`, of size 83. -/
def Primitives.tanh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml one (eml (eml t1 (eml one one)) one))) one))) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one))) one)) (eml (eml one one) one)) (eml (eml t1 (eml (eml one one) one)) one))) (eml one one)

/-- The tree of `arsinh(x)`, of size 101. -/
def Primitives.arsinh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml (eml t1 (eml (eml one one) one)) one))) one))) one)) one) one) one)) one))) one)

/-- The tree of `arcosh(x)`, of size 109. -/
def Primitives.arcosh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml (eml one one) one))) one)
  eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (eml (eml t1 (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml t1 (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml one one)))) one)) one) one)) one) one)) one))) one)

/-- The tree of `artanh(x)`, of size 77. -/
def Primitives.artanh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml (eml one (eml one (eml (eml t1 (eml (var 0) one)) one))) one))) one)) (eml (eml one (eml (eml one one) one)) (eml (var 0) one)))) one)) one

/-- The tree of `x+y`, of size 19. -/
def Primitives.add.tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 1) one)) one)

/-- The tree of `x-y`, of size 11. -/
def Primitives.sub.tree : Term :=
  eml (eml one (eml (eml one (var 0)) one)) (eml (var 1) one)

/-- The tree of `x*y`, of size 17. -/
def Primitives.mul.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 1)) one)) one

/-- The tree of `x/y`, of size 17. -/
def Primitives.div.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml (eml one (var 0)) one)) one

/-- The tree of `log(y, x)`, of size 29. -/
def Primitives.log.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml one (var 0)) one)))) one)) (eml (eml one (eml one (eml (eml one (var 1)) one))) one)) one

/-- The tree of `x^y`, of size 49. -/
def Primitives.pow.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml (eml one one) one))) one)
  eml (eml t1 (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml t1 (var 0))) one)) one) one)) one

/-- The tree of `avg(x, y)`, of size 53. -/
def Primitives.avg.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 1) one)) one))) one)) one

/-- The tree of `hypot(x, y)`, of size 117. -/
def Primitives.hypot.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml (eml one one) one))) one)
  eml (eml t1 (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml t1 (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) one) one))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (var 1)) one)) one) one)) one)))) one)) one) one)) one

/-- The tree of each primitive. -/
def Primitive.tree : Primitive → Term
  | .x => Primitives.x.tree
  | .y => Primitives.y.tree
  | .i => Primitives.i.tree
  | .constant .pi => Primitives.pi.tree
  | .constant .e => Primitives.e.tree
  | .constant .negOne => Primitives.negOne.tree
  | .constant .one => Primitives.one.tree
  | .constant .two => Primitives.two.tree
  | .unary .exp => Primitives.exp.tree
  | .unary .ln => Primitives.ln.tree
  | .unary .half => Primitives.half.tree
  | .unary .neg => Primitives.neg.tree
  | .unary .inv => Primitives.inv.tree
  | .unary .sqr => Primitives.sqr.tree
  | .unary .sqrt => Primitives.sqrt.tree
  | .unary .sigmoid => Primitives.sigmoid.tree
  | .unary .sin => Primitives.sin.tree
  | .unary .cos => Primitives.cos.tree
  | .unary .tan => Primitives.tan.tree
  | .unary .arcsin => Primitives.arcsin.tree
  | .unary .arccos => Primitives.arccos.tree
  | .unary .arctan => Primitives.arctan.tree
  | .unary .sinh => Primitives.sinh.tree
  | .unary .cosh => Primitives.cosh.tree
  | .unary .tanh => Primitives.tanh.tree
  | .unary .arsinh => Primitives.arsinh.tree
  | .unary .arcosh => Primitives.arcosh.tree
  | .unary .artanh => Primitives.artanh.tree
  | .binary .add => Primitives.add.tree
  | .binary .sub => Primitives.sub.tree
  | .binary .mul => Primitives.mul.tree
  | .binary .div => Primitives.div.tree
  | .binary .log => Primitives.log.tree
  | .binary .pow => Primitives.pow.tree
  | .binary .avg => Primitives.avg.tree
  | .binary .hypot => Primitives.hypot.tree

end Eml
