-- Written by `python -m pyeml.emit` from the rule table. Do not edit.
import EmlLean.Spec.Calculator

/-! # The trees of the 36 primitives: the default ones, the finite ones and the complex ones -/

namespace Eml

open Term (eml one var)

/-- The default tree of `x`, of size 1. -/
def Primitives.x.tree : Term :=
  var 0

/-- The default tree of `y`, of size 1. -/
def Primitives.y.tree : Term :=
  var 1

/-- The default tree of `i`, of size 75. -/
def Primitives.i.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml t1 (eml one one))) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml t1 (eml (eml one one) one)))) one)) (eml (eml one one) one))) one)) one) one

/-- The default tree of `pi`, of size 97. -/
def Primitives.pi.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) t2) one) one))) one)) t2) one

/-- The default tree of `e`, of size 3. -/
def Primitives.e.tree : Term :=
  eml one one

/-- The default tree of `-1`, of size 17. -/
def Primitives.negOne.tree : Term :=
  eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)

/-- The default tree of `1`, of size 1. -/
def Primitives.one.tree : Term :=
  one

/-- The default tree of `2`, of size 19. -/
def Primitives.two.tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)

/-- The default tree of `exp(x)`, of size 3. -/
def Primitives.exp.tree : Term :=
  eml (var 0) one

/-- The default tree of `ln(x)`, of size 7. -/
def Primitives.ln.tree : Term :=
  eml one (eml (eml one (var 0)) one)

/-- The default tree of `x/2`, of size 35. -/
def Primitives.half.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (var 0)) one)) one

/-- The default tree of `-x`, of size 17. -/
def Primitives.neg.tree : Term :=
  eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (eml one one) one)

/-- The default tree of `1/x`, of size 17. -/
def Primitives.inv.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (eml (eml one one) one)) one

/-- The default tree of `x^2`, of size 17. -/
def Primitives.sqr.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) one

/-- The default tree of `sqrt(x)`, of size 65. -/
def Primitives.sqrt.tree : Term :=
  let t1 := eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))
  eml (eml t1 (eml (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml (eml one one) (var 0))) one)) one) one)) one

/-- The default tree of `sigmoid(x)`, of size 31. -/
def Primitives.sigmoid.tree : Term :=
  eml (eml (eml one (eml (eml one (var 0)) one)) (eml (var 0) (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)) one))) one

/-- The default tree of `sin(x)`, of size 255. -/
def Primitives.sin.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one) one
  let t4 := eml one (eml (eml one (eml one t3)) one)
  eml (eml t2 (eml (eml t4 (eml (eml (eml t4 (eml (eml one (var 0)) one)) one) (eml (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) t3) one)) one) one) one))) one)) one

/-- The default tree of `cos(x)`, of size 205. -/
def Primitives.cos.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one) one
  eml (eml t2 (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml (eml one (eml (eml one (eml one t3)) one)) (eml (eml one (var 0)) one)) one) one) one))) one)) (eml (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) t3) one)) one) one) one)) one))) one)) one

/-- The default tree of `tan(x)`, of size 223. -/
def Primitives.tan.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t3 := eml t1 (eml (eml one one) one)
  let t4 := eml (eml (eml (eml one (eml (eml one t2) one)) (eml (eml one (eml one (eml (eml one t3) one))) one)) one) one
  eml (eml one (eml (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml (eml one (eml (eml one (eml one (eml t2 one))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)))) one)) t4) one)) one) (eml t3 one))) (eml one one))) one)) one

/-- The default tree of `arcsin(x)`, of size 247. -/
def Primitives.arcsin.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml (eml (eml t3 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one) one
  let t5 := eml one (eml (eml one (eml one (var 0))) one)
  eml (eml one (eml (eml (eml one (eml (eml one (eml one t4)) one)) (eml one (eml (eml one (eml (eml t2 (eml (eml (eml t3 (eml (eml one (eml (eml one one) (eml (eml one (eml (eml one one) one)) (eml (eml (eml one (eml (eml t5 (var 0)) one)) one) one)))) one)) one) one)) (eml (eml (eml one (eml (eml t5 t4) one)) one) one))) one))) one)) one

/-- The default tree of `arccos(x)`, of size 225. -/
def Primitives.arccos.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml (eml t3 (eml one (eml one (eml (eml one (eml (eml one (eml (eml one (var 0)) one)) (eml (eml (eml t2 (eml (eml (eml t3 (eml (eml one (eml (eml one one) (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml one one)))) one)) one) one)) one) one))) one)))) one
  eml (eml t2 (eml (eml (eml t3 (eml (eml one (eml (eml one one) (eml (eml one (eml (eml (eml one t4) (eml (eml one (eml t1 (eml (eml one one) one))) one)) one)) one))) one)) one) one)) one

/-- The default tree of `arctan(x)`, of size 251. -/
def Primitives.arctan.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  let t3 := eml (eml t2 (eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one)) one
  let t4 := eml t3 one
  eml (eml t2 (eml (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml one (eml (eml one (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml t4 one)) one))) one))) one)) (eml t3 (eml (var 0) one)))) one)) one

/-- The default tree of `sinh(x)`, of size 67. -/
def Primitives.sinh.tree : Term :=
  eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (var 0) one))) one)) (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)) (eml one one))) one)) one

/-- The default tree of `cosh(x)`, of size 83. -/
def Primitives.cosh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one)) one)) (eml (eml t1 (eml (eml one one) one)) one))) one))) one)) (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (var 0) one)) one

/-- The default tree of `tanh(x)`, of size 83. -/
def Primitives.tanh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml one (eml (eml t1 (eml one one)) one))) one))) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 0) one))) one)) (eml (eml one one) one)) (eml (eml t1 (eml (eml one one) one)) one))) (eml one one)

/-- The default tree of `arsinh(x)`, of size 101. -/
def Primitives.arsinh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml (eml t1 (eml (eml one one) one)) one))) one))) one)) one) one) one)) one))) one)

/-- The default tree of `arcosh(x)`, of size 107. -/
def Primitives.arcosh.tree : Term :=
  let t1 := eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))
  eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (eml (eml t1 (eml (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml (eml one one) (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml one one)))) one)) one) one)) one) one)) one))) one)

/-- The default tree of `artanh(x)`, of size 77. -/
def Primitives.artanh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml (eml one (eml one (eml (eml t1 (eml (var 0) one)) one))) one))) one)) (eml (eml one (eml (eml one one) one)) (eml (var 0) one)))) one)) one

/-- The default tree of `x+y`, of size 19. -/
def Primitives.add.tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 1) one)) one)

/-- The default tree of `x-y`, of size 11. -/
def Primitives.sub.tree : Term :=
  eml (eml one (eml (eml one (var 0)) one)) (eml (var 1) one)

/-- The default tree of `x*y`, of size 17. -/
def Primitives.mul.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 1)) one)) one

/-- The default tree of `x/y`, of size 17. -/
def Primitives.div.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml (eml one (var 0)) one)) one

/-- The default tree of `log(y, x)`, of size 29. -/
def Primitives.log.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml one (var 0)) one)))) one)) (eml (eml one (eml one (eml (eml one (var 1)) one))) one)) one

/-- The default tree of `x^y`, of size 37. -/
def Primitives.pow.tree : Term :=
  eml (eml (eml one (eml (eml one (var 1)) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml (eml one (eml (eml one one) one)) (var 0))) one)) one) one)) one

/-- The default tree of `avg(x, y)`, of size 53. -/
def Primitives.avg.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml (var 0) one))) one)) (eml (var 1) one)) one))) one)) one

/-- The default tree of `hypot(x, y)`, of size 115. -/
def Primitives.hypot.tree : Term :=
  let t1 := eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))
  eml (eml t1 (eml (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml (eml one one) (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) one) one))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (var 1)) one)) one) one)) one)))) one)) one) one)) one

/-- The default tree of each primitive. -/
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

/-- The finite tree of `x`, of size 1. -/
def FinitePrimitives.x.tree : Term :=
  var 0

/-- The finite tree of `y`, of size 1. -/
def FinitePrimitives.y.tree : Term :=
  var 1

/-- The finite tree of `i`, of size 75. -/
def FinitePrimitives.i.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml t1 (eml one one))) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml t1 (eml (eml one one) one)))) one)) (eml (eml one one) one))) one)) one) one

/-- The finite tree of `pi`, of size 97. -/
def FinitePrimitives.pi.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) t2) one) one))) one)) t2) one

/-- The finite tree of `e`, of size 3. -/
def FinitePrimitives.e.tree : Term :=
  eml one one

/-- The finite tree of `-1`, of size 17. -/
def FinitePrimitives.negOne.tree : Term :=
  eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)

/-- The finite tree of `1`, of size 1. -/
def FinitePrimitives.one.tree : Term :=
  one

/-- The finite tree of `2`, of size 19. -/
def FinitePrimitives.two.tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)

/-- The finite tree of `exp(x)`, of size 3. -/
def FinitePrimitives.exp.tree : Term :=
  eml (var 0) one

/-- The finite tree of `ln(x)`, of size 7. -/
def FinitePrimitives.ln.tree : Term :=
  eml one (eml (eml one (var 0)) one)

/-- The finite tree of `x/2`, of size 141. -/
def FinitePrimitives.half.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t4 := eml t1 one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t3) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (eml (var 0) one))) one)) t4) one))) one))) one)) t3) t4

/-- The finite tree of `-x`, of size 45. -/
def FinitePrimitives.neg.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  eml (eml one (eml (eml one (eml (eml one (eml (eml one t1) one)) (eml (var 0) one))) one)) (eml t1 one)

/-- The finite tree of `1/x`, of size 57. -/
def FinitePrimitives.inv.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one (eml one (eml one (eml (eml (eml one one) one) one)))))) one)
  eml (eml (eml one (eml (eml one (eml t1 (var 0))) one)) (eml (eml t1 one) one)) one

/-- The finite tree of `x^2`, of size 131. -/
def FinitePrimitives.sqr.tree : Term :=
  let t1 := eml one (eml one (eml one (eml one (eml (eml (eml one one) one) one))))
  let t2 := eml (eml one (eml t1 one)) (eml (var 0) one)
  let t3 := eml one t2
  eml one (eml (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one t3) one)) t2) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml t3 one)) (eml (var 0) one))) one)) one) one)) one)) one)

/-- The finite tree of `sqrt(x)`, of size 141. -/
def FinitePrimitives.sqrt.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t4 := eml t1 one
  eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t3) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (var 0))) one)) t4) one))) one))) one)) t3) t4) one

/-- The finite tree of `sigmoid(x)`, of size 121. -/
def FinitePrimitives.sigmoid.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one t2) one)
  eml (eml (eml one (eml (eml one (eml t3 (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (eml (var 0) one))) one)) (eml t1 one)) (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)) one)))) one)) (eml (eml t3 one) one)) one

/-- The finite tree of `sin(x)`, of size 583. -/
def FinitePrimitives.sin.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one (eml one (eml one one))) one)
  let t4 := eml one (eml (eml t3 (eml one one)) one)
  let t5 := eml t3 (eml (eml one one) one)
  let t6 := eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml one (eml one (eml (eml one t5) one))) one)
  let t7 := eml t6 one
  let t8 := eml one (eml (eml one (eml one (eml t7 one))) one)
  let t9 := eml (eml (eml one (eml (eml t8 (eml t7 (eml (var 0) one))) one)) (eml t5 one)) one
  let t10 := eml t1 one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t4) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (eml (eml (eml one (eml (eml t8 t9) one)) (eml (eml (eml t6 t9) one) one)) one))) one)) t10) one))) one))) one)) t4) t10

/-- The finite tree of `cos(x)`, of size 483. -/
def FinitePrimitives.cos.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one (eml one (eml one one))) one)
  let t4 := eml one (eml (eml t3 (eml one one)) one)
  let t5 := eml t3 (eml (eml one one) one)
  let t6 := eml (eml one (eml one (eml (eml one t5) one))) one
  let t7 := eml (eml (eml one (eml (eml one (eml one t4)) one)) t6) one
  let t8 := eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml t7 one))) one)) (eml t7 (eml (var 0) one))) one)) (eml t5 one)
  let t9 := eml t1 one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t4) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (eml (eml t8 (eml (eml (eml (eml one t6) (eml t8 one)) one) one)) one))) one)) t9) one))) one))) one)) t4) t9

/-- The finite tree of `tan(x)`, of size 1651. -/
def FinitePrimitives.tan.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml one (eml (eml one (eml one (eml one one))) one)
  let t5 := eml one (eml (eml t4 (eml one one)) one)
  let t6 := eml one (eml (eml t3 t5) one)
  let t7 := eml one (eml t2 one)
  let t8 := eml t4 (eml (eml one one) one)
  let t9 := eml (eml one (eml one (eml (eml one t8) one))) one
  let t10 := eml (eml one (eml (eml one (eml one t5)) one)) t9
  let t11 := eml t10 one
  let t12 := eml one (eml (eml one (eml one (eml t11 one))) one)
  let t13 := eml (eml one (eml (eml t12 (eml t11 (eml (var 0) one))) one)) (eml t8 one)
  let t14 := eml t13 one
  let t15 := eml t1 one
  let t16 := eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml t6 (eml (eml (eml one (eml (eml one (eml t7 (eml (eml t13 (eml (eml (eml (eml one t9) t14) one) one)) one))) one)) t15) one))) one))) one)) t5) t15
  let t17 := eml (eml one (eml t7 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml t6 (eml (eml (eml one (eml (eml one (eml t7 (eml (eml (eml one (eml (eml t12 t14) one)) (eml (eml (eml t10 t14) one) one)) one))) one)) t15) one))) one))) one)) t5) t15) one))) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t3 t16) one)) (eml (eml (eml one t17) t15) one))) one))) one)) t16) t15

/-- The finite tree of `arcsin(x)`, of size 1863. -/
def FinitePrimitives.arcsin.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml one (eml (eml one (eml one (eml one one))) one)
  let t5 := eml one (eml (eml t4 (eml one one)) one)
  let t6 := eml one (eml (eml t3 t5) one)
  let t7 := eml one (eml t2 one)
  let t8 := eml t4 (eml (eml one one) one)
  let t9 := eml (eml (eml one (eml (eml one (eml one t5)) one)) (eml (eml one (eml one (eml (eml one t8) one))) one)) one
  let t10 := eml one (eml (eml one (eml one (eml t9 one))) one)
  let t11 := eml t7 (eml (var 0) one)
  let t12 := eml one t11
  let t13 := eml one (eml t12 one)
  let t14 := eml t1 one
  let t15 := eml (eml one (eml (eml one (eml one (eml (eml one (eml t6 (eml (eml (eml one (eml (eml one (eml t7 (eml (eml one (eml (eml one one) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one t12) one)) t11) one)) (eml (eml (eml one (eml (eml t3 (eml t13 (eml (var 0) one))) one)) one) one)) one)))) one)) t14) one))) one))) one)) t5
  let t16 := eml (eml t15 t14) one
  let t17 := eml (eml t3 (eml (eml (eml one (eml (eml one (eml t3 t8)) one)) t16) one)) one
  let t18 := eml (eml t13 t14) one
  let t19 := eml (eml (eml one (eml (eml t10 (eml one (eml (eml one (eml t9 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t3 t17) one)) t18)) one))) one)) t17) t14) one))) one))) one)) (eml (eml (eml one (eml (eml t10 (eml one (eml (eml one (eml t9 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t3 t16) one)) t18)) one))) one)) t16) t14) one))) one))) one)) one) one)) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml t6 (eml (eml (eml one (eml (eml one (eml t7 t19)) one)) t14) one))) one))) one)) t5) t14

/-- The finite tree of `arccos(x)`, of size 2047. -/
def FinitePrimitives.arccos.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml one (eml (eml one (eml one (eml one one))) one)
  let t5 := eml t4 (eml (eml one one) one)
  let t6 := eml (eml one t5) one
  let t7 := eml one (eml (eml t4 (eml one one)) one)
  let t8 := eml (eml one (eml one t6)) one
  let t9 := eml (eml (eml one (eml (eml one (eml one t7)) one)) t8) one
  let t10 := eml one (eml (eml one (eml one (eml t9 one))) one)
  let t11 := eml one (eml (eml t3 t7) one)
  let t12 := eml one (eml t2 one)
  let t13 := eml t12 (eml (var 0) one)
  let t14 := eml one t13
  let t15 := eml one (eml t14 one)
  let t16 := eml t1 one
  let t17 := eml (eml one (eml (eml one (eml one (eml (eml one (eml t11 (eml (eml (eml one (eml (eml one (eml t12 (eml (eml one (eml (eml one one) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one t14) one)) t13) one)) (eml (eml (eml one (eml (eml t3 (eml t15 (eml (var 0) one))) one)) one) one)) one)))) one)) t16) one))) one))) one)) t7
  let t18 := eml (eml t17 t16) one
  let t19 := eml (eml t3 (eml (eml (eml one (eml (eml one (eml t3 t5)) one)) t18) one)) one
  let t20 := eml (eml t15 t16) one
  let t21 := eml (eml (eml one (eml (eml t10 (eml one (eml (eml one (eml t9 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t3 t19) one)) t20)) one))) one)) t19) t16) one))) one))) one)) (eml (eml (eml one (eml (eml t10 (eml one (eml (eml one (eml t9 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t3 t18) one)) t20)) one))) one)) t18) t16) one))) one))) one)) one) one)) one
  eml (eml t3 (eml (eml (eml one (eml (eml one (eml t3 (eml (eml one (eml (eml one one) (eml t6 one))) one))) one)) (eml (eml t10 t8) one)) one)) (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml t11 (eml (eml (eml one (eml (eml one (eml t12 t21)) one)) t16) one))) one))) one)) t7) t16) one)

/-- The finite tree of `arctan(x)`, of size 467. -/
def FinitePrimitives.arctan.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one (eml one (eml one one))) one)
  let t4 := eml one (eml (eml t3 (eml one one)) one)
  let t5 := eml one (eml t2 one)
  let t6 := eml (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml one (eml one (eml (eml one (eml t3 (eml (eml one one) one))) one))) one)) one
  let t7 := eml one (eml (eml one (eml one (eml t6 one))) one)
  let t8 := eml t1 one
  let t9 := eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t4) one)) (eml (eml (eml one (eml (eml one (eml t5 (eml (eml (eml one (eml (eml t7 (eml one (eml (eml one (eml t6 (eml (eml (eml one (eml (eml one (eml t5 (eml (var 0) one))) one)) t8) one))) one))) one)) (eml (eml (eml one (eml (eml t7 (eml one (eml (eml one (eml t6 (eml (var 0) one))) one))) one)) one) one)) one))) one)) t8) one))
  eml (eml (eml one (eml (eml one (eml one (eml t9 one))) one)) t4) t8

/-- The finite tree of `sinh(x)`, of size 901. -/
def FinitePrimitives.sinh.tree : Term :=
  let t1 := eml (eml (eml one one) one) one
  let t2 := eml one (eml one (eml one t1))
  let t3 := eml one t2
  let t4 := eml one (eml (eml one t3) one)
  let t5 := eml one (eml (eml one (eml one (eml one one))) one)
  let t6 := eml t5 (eml (eml one one) one)
  let t7 := eml one t6
  let t8 := eml (eml one (eml (eml one one) (eml (eml t7 one) one))) one
  let t9 := eml one (eml t3 one)
  let t10 := eml t2 one
  let t11 := eml (eml (eml one (eml (eml one (eml t9 (eml (var 0) one))) one)) t10) one
  let t12 := eml t6 one
  let t13 := eml t4 (eml one (eml (eml t5 (eml one one)) one))
  let t14 := eml (eml (eml one (eml (eml one (eml t4 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t4 t8) one)) t11)) one))) one)) t8) t10) t12))) one)) (eml (eml (eml one (eml (eml one t13) one)) (eml (var 0) one)) one)) one
  let t15 := eml (eml one (eml t7 t1)) one
  let t16 := eml one (eml (eml one (eml t9 (eml (eml (eml (eml one (eml (eml one (eml t4 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t4 t15) one)) t11)) one))) one)) t15) t10) t12))) one)) (eml t13 one)) (eml one one)) one))) one)
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t4 t14) one)) (eml (eml t16 t10) one))) one))) one)) t14) t10

/-- The finite tree of `cosh(x)`, of size 281. -/
def FinitePrimitives.cosh.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)
  let t5 := eml (eml one (eml (eml one one) (eml (eml (eml one t4) one) one))) one
  let t6 := eml t3 t5
  let t7 := eml t1 one
  eml (eml (eml one (eml (eml one (eml t3 (eml (var 0) one))) one)) (eml (eml (eml one (eml (eml one t6) one)) (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml t6 one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (eml (var 0) one))) one)) t7) one))) one))) one)) t5) t7) (eml t4 one))) one)) one

/-- The finite tree of `tanh(x)`, of size 261. -/
def FinitePrimitives.tanh.tree : Term :=
  let t1 := eml (eml (eml one one) one) one
  let t2 := eml one (eml one (eml one t1))
  let t3 := eml one t2
  let t4 := eml one (eml (eml one t3) one)
  let t5 := eml one (eml (eml one (eml one (eml one one))) one)
  let t6 := eml t5 (eml (eml one one) one)
  let t7 := eml (eml one (eml (eml one t6) t1)) one
  let t8 := eml t2 one
  eml (eml (eml one (eml (eml one (eml t4 (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t4 t7) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t3 one)) (eml (var 0) one))) one)) t8) one))) one))) one)) t7) t8) (eml t6 one)))) one)) (eml (eml t4 (eml one (eml (eml t5 (eml one one)) one))) one)) (eml one one)

/-- The finite tree of `arsinh(x)`, of size 377. -/
def FinitePrimitives.arsinh.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml t2 one)
  let t4 := eml t3 (eml (var 0) one)
  let t5 := eml one t4
  let t6 := eml one (eml t5 one)
  let t7 := eml one (eml (eml one t2) one)
  let t8 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t9 := eml t1 one
  let t10 := eml one (eml (eml one (eml (eml t7 t8) one)) (eml (eml (eml one (eml (eml one (eml t3 (eml t3 (eml (eml (eml one (eml (eml one (eml t3 (eml (eml (eml one (eml (eml (eml one (eml (eml one t5) one)) t4) one)) (eml (eml (eml one (eml (eml t7 (eml t6 (eml (var 0) one))) one)) one) one)) one))) one)) (eml one one)) one)))) one)) t9) one))
  eml one (eml (eml one (eml t3 (eml (eml t6 (eml (eml (eml (eml (eml one (eml (eml one (eml one (eml t10 one))) one)) t8) t9) one) one)) one))) one)

/-- The finite tree of `arcosh(x)`, of size 259. -/
def FinitePrimitives.arcosh.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml t2 one)
  let t4 := eml one (eml (eml one t2) one)
  let t5 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t6 := eml t1 one
  let t7 := eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml t4 t5) one)) (eml (eml (eml one (eml (eml one (eml t3 (eml (eml t4 (eml (eml (eml one (eml (eml one (eml t4 (var 0))) one)) (var 0)) one)) (eml one one)))) one)) t6) one))) one))) one)) t5) t6) one
  eml one (eml (eml one (eml t3 (eml (eml (eml one (eml (eml one (eml t3 (eml (var 0) one))) one)) (eml t7 one)) one))) one)

/-- The finite tree of `artanh(x)`, of size 255. -/
def FinitePrimitives.artanh.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t4 := eml one (eml t2 one)
  let t5 := eml t1 one
  let t6 := eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t3) one)) (eml (eml (eml one (eml (eml one (eml t4 (eml (eml (eml one (eml (eml one (eml t4 (eml (eml one (eml (eml one one) one)) (eml (var 0) one)))) one)) (eml (eml t4 (eml t4 (eml (eml (eml one (eml (eml one (eml t4 (eml (var 0) one))) one)) (eml one one)) one))) one)) one))) one)) t5) one))) one))) one
  eml (eml (eml one t6) t3) t5

/-- The finite tree of `x+y`, of size 55. -/
def FinitePrimitives.add.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one (eml one (eml (eml (eml one one) one) one))))) one)
  eml t1 (eml (eml (eml one (eml (eml one (eml t1 (eml (var 0) one))) one)) (eml (var 1) one)) one)

/-- The finite tree of `x-y`, of size 55. -/
def FinitePrimitives.sub.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one (eml one (eml (eml (eml one one) one) one))))) one)
  eml (eml one (eml (eml one (eml t1 (eml (var 1) one))) one)) (eml (eml t1 (eml (var 0) one)) one)

/-- The finite tree of `x*y`, of size 131. -/
def FinitePrimitives.mul.tree : Term :=
  let t1 := eml one (eml one (eml one (eml one (eml (eml (eml one one) one) one))))
  let t2 := eml one (eml t1 one)
  let t3 := eml one (eml t2 (eml (var 0) one))
  eml one (eml (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one t3) one)) (eml t2 (eml (var 1) one))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml t3 one)) (eml (var 1) one))) one)) one) one)) one)) one)

/-- The finite tree of `x/y`, of size 105. -/
def FinitePrimitives.div.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml t1 one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) (var 1)) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (eml (var 0) one))) one)) t3) one))) one))) one)) (var 1)) t3

/-- The finite tree of `log(y, x)`, of size 115. -/
def FinitePrimitives.log.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one (var 0)) one)
  let t4 := eml t1 one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t3) one)) (eml (eml (eml one (eml (eml one (eml (eml one (eml t2 one)) (var 1))) one)) t4) one))) one))) one)) t3) t4

/-- The finite tree of `x^y`, of size 121. -/
def FinitePrimitives.pow.tree : Term :=
  let t1 := eml one (eml one (eml one (eml one (eml (eml (eml one one) one) one))))
  let t2 := eml one (eml t1 one)
  let t3 := eml one (eml t2 (eml (var 1) one))
  eml (eml (eml one (eml (eml (eml one (eml (eml one t3) one)) (eml t2 (var 0))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml t3 one)) (var 0))) one)) one) one)) one

/-- The finite tree of `avg(x, y)`, of size 195. -/
def FinitePrimitives.avg.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t4 := eml one (eml t2 one)
  let t5 := eml t1 one
  eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one t2) one)) t3) one)) (eml (eml (eml one (eml (eml one (eml t4 (eml (eml t4 (eml (eml (eml one (eml (eml one (eml t4 (eml (var 0) one))) one)) (eml (var 1) one)) one)) one))) one)) t5) one))) one))) one)) t3) t5

/-- The finite tree of `hypot(x, y)`, of size 439. -/
def FinitePrimitives.hypot.tree : Term :=
  let t1 := eml one (eml one (eml one (eml (eml (eml one one) one) one)))
  let t2 := eml one t1
  let t3 := eml one (eml (eml one t2) one)
  let t4 := eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)
  let t5 := eml one (eml t2 one)
  let t6 := eml t5 (eml (var 0) one)
  let t7 := eml one t6
  let t8 := eml t5 (eml (var 1) one)
  let t9 := eml one t8
  let t10 := eml t1 one
  let t11 := eml (eml one (eml (eml t3 t4) one)) (eml (eml (eml one (eml (eml one (eml t5 (eml t5 (eml (eml (eml one (eml (eml one (eml t5 (eml (eml (eml one (eml (eml (eml one (eml (eml one t7) one)) t6) one)) (eml (eml (eml one (eml (eml t3 (eml (eml one (eml t7 one)) (eml (var 0) one))) one)) one) one)) one))) one)) (eml (eml (eml one (eml (eml (eml one (eml (eml one t9) one)) t8) one)) (eml (eml (eml one (eml (eml t3 (eml (eml one (eml t9 one)) (eml (var 1) one))) one)) one) one)) one)) one)))) one)) t10) one)
  eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one t11) one))) one)) t4) t10) one

/-- The finite tree of each primitive. -/
def Primitive.finiteTree : Primitive → Term
  | .x => FinitePrimitives.x.tree
  | .y => FinitePrimitives.y.tree
  | .i => FinitePrimitives.i.tree
  | .constant .pi => FinitePrimitives.pi.tree
  | .constant .e => FinitePrimitives.e.tree
  | .constant .negOne => FinitePrimitives.negOne.tree
  | .constant .one => FinitePrimitives.one.tree
  | .constant .two => FinitePrimitives.two.tree
  | .unary .exp => FinitePrimitives.exp.tree
  | .unary .ln => FinitePrimitives.ln.tree
  | .unary .half => FinitePrimitives.half.tree
  | .unary .neg => FinitePrimitives.neg.tree
  | .unary .inv => FinitePrimitives.inv.tree
  | .unary .sqr => FinitePrimitives.sqr.tree
  | .unary .sqrt => FinitePrimitives.sqrt.tree
  | .unary .sigmoid => FinitePrimitives.sigmoid.tree
  | .unary .sin => FinitePrimitives.sin.tree
  | .unary .cos => FinitePrimitives.cos.tree
  | .unary .tan => FinitePrimitives.tan.tree
  | .unary .arcsin => FinitePrimitives.arcsin.tree
  | .unary .arccos => FinitePrimitives.arccos.tree
  | .unary .arctan => FinitePrimitives.arctan.tree
  | .unary .sinh => FinitePrimitives.sinh.tree
  | .unary .cosh => FinitePrimitives.cosh.tree
  | .unary .tanh => FinitePrimitives.tanh.tree
  | .unary .arsinh => FinitePrimitives.arsinh.tree
  | .unary .arcosh => FinitePrimitives.arcosh.tree
  | .unary .artanh => FinitePrimitives.artanh.tree
  | .binary .add => FinitePrimitives.add.tree
  | .binary .sub => FinitePrimitives.sub.tree
  | .binary .mul => FinitePrimitives.mul.tree
  | .binary .div => FinitePrimitives.div.tree
  | .binary .log => FinitePrimitives.log.tree
  | .binary .pow => FinitePrimitives.pow.tree
  | .binary .avg => FinitePrimitives.avg.tree
  | .binary .hypot => FinitePrimitives.hypot.tree

/-- The complex tree of `x`, of size 1. -/
def ComplexPrimitives.x.tree : Term :=
  var 0

/-- The complex tree of `y`, of size 1. -/
def ComplexPrimitives.y.tree : Term :=
  var 1

/-- The complex tree of `i`, of size 75. -/
def ComplexPrimitives.i.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml t1 (eml one one))) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml t1 (eml (eml one one) one)))) one)) (eml (eml one one) one))) one)) one) one

/-- The complex tree of `pi`, of size 97. -/
def ComplexPrimitives.pi.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml (eml one (eml one (eml (eml one (eml t1 (eml (eml one one) one))) one))) one
  eml (eml (eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) t2) one) one))) one)) t2) one

/-- The complex tree of `e`, of size 3. -/
def ComplexPrimitives.e.tree : Term :=
  eml one one

/-- The complex tree of `-1`, of size 17. -/
def ComplexPrimitives.negOne.tree : Term :=
  eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)

/-- The complex tree of `1`, of size 1. -/
def ComplexPrimitives.one.tree : Term :=
  one

/-- The complex tree of `2`, of size 19. -/
def ComplexPrimitives.two.tree : Term :=
  eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)

/-- The complex tree of `exp(x)`, of size 3. -/
def ComplexPrimitives.exp.tree : Term :=
  eml (var 0) one

/-- The complex tree of `ln(x)`, of size 47. -/
def ComplexPrimitives.ln.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (var 0))) one)) one

/-- The complex tree of `x/2`, of size 35. -/
def ComplexPrimitives.half.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)) (eml (eml one (var 0)) one)) one

/-- The complex tree of `-x`, of size 33. -/
def ComplexPrimitives.neg.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)))) one)) (var 0)) one)) one

/-- The complex tree of `1/x`, of size 17. -/
def ComplexPrimitives.inv.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (eml (eml one one) one)) one

/-- The complex tree of `x^2`, of size 17. -/
def ComplexPrimitives.sqr.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) one

/-- The complex tree of `sqrt(x)`, of size 65. -/
def ComplexPrimitives.sqrt.tree : Term :=
  let t1 := eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one))
  eml (eml t1 (eml (eml (eml (eml one (eml (eml one t1) one)) (eml (eml one (eml (eml one one) (var 0))) one)) one) one)) one

/-- The complex tree of `sigmoid(x)`, of size 39. -/
def ComplexPrimitives.sigmoid.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (eml (var 0) (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)) one)))) one)) (eml (eml one (eml (var 0) one)) one)) one

/-- The complex tree of `sin(x)`, of size 345. -/
def ComplexPrimitives.sin.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml one one)
  let t3 := eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one t2) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one (eml t1 (eml (eml one one) one)))) one)) (eml (eml one one) one))) one)) one) one))) one)
  let t4 := eml one (eml t2 one)
  let t5 := eml t3 (var 0)
  eml (eml t3 (eml (eml one (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml (eml one (eml t5 one)) one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one t5) one)) t4) one)) one) (eml one one))) one)) one)) one)) one

/-- The complex tree of `cos(x)`, of size 271. -/
def ComplexPrimitives.cos.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml one one)
  let t3 := eml one (eml t2 one)
  let t4 := eml t1 (eml (eml one one) one)
  let t5 := eml (eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one t2) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml one one) one))) one)) one) one))) one)) (var 0)
  eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one t3)) one)) (eml (eml (eml one (eml t5 one)) one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one t5) one)) t3) one)) one) (eml t4 one))) one)) one

/-- The complex tree of `tan(x)`, of size 271. -/
def ComplexPrimitives.tan.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml one one)
  let t3 := eml (eml one (eml (eml one t2) one)) (eml (eml one one) one)
  let t4 := eml t1 (eml (eml one one) one)
  let t5 := eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one t3)) one)) (eml (eml one (eml (eml one (eml (eml one (eml one t4)) one)) (eml (eml one one) one))) one)) one) one))) one)
  eml (eml t5 (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml t5 (var 0))) one)) t3) one)) one) (eml t4 one)))) one)) (eml (eml one (eml one (eml t2 one))) one)) (eml one one))) one)) one

/-- The complex tree of `arcsin(x)`, of size 795. -/
def ComplexPrimitives.arcsin.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml one one)
  let t3 := eml t1 (eml (eml one one) one)
  let t4 := eml one (eml (eml one (eml one t3)) one)
  let t5 := eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one t2) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml t4 (eml (eml one one) one))) one)) one) one))) one)
  let t6 := eml one (eml (eml t5 (var 0)) one)
  let t7 := eml (eml t6 (eml one one)) one
  let t8 := eml one (eml (eml one (eml one (eml t6 t7))) one)
  let t9 := eml one (eml one (eml t2 one))
  let t10 := eml (eml one (eml (eml t4 (eml (eml t9 (eml (eml (eml (eml one (eml (eml one t9) one)) (eml (eml one (eml (eml one one) (eml (eml one (eml (eml t4 (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml one one))) one)) one))) one)) one) one)) one)) one)) t7
  eml (eml t5 (eml (eml t4 (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml one (eml t8 (eml (eml t8 (eml (eml one t10) one)) (eml one one)))) one)) t3) one)) one))) one)) one

/-- The complex tree of `arccos(x)`, of size 951. -/
def ComplexPrimitives.arccos.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml (eml one one) one)
  let t3 := eml one t2
  let t4 := eml one (eml (eml one t3) one)
  let t5 := eml t1 (eml one one)
  let t6 := eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one t5) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml t4 (eml (eml one one) one))) one)) one) one))) one)
  let t7 := eml one (eml (eml t6 (var 0)) one)
  let t8 := eml (eml t7 (eml one one)) one
  let t9 := eml one (eml (eml one (eml one (eml t7 t8))) one)
  let t10 := eml one (eml one (eml t5 one))
  let t11 := eml one (eml (eml one t10) one)
  let t12 := eml (eml one (eml (eml t4 (eml (eml t10 (eml (eml (eml t11 (eml (eml one (eml (eml one one) (eml (eml one (eml (eml t4 (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml one one))) one)) one))) one)) one) one)) one)) one)) t8
  let t13 := eml one (eml t3 one)
  eml (eml one (eml (eml t4 (eml (eml t6 (eml (eml t4 (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml one (eml t9 (eml (eml t9 (eml (eml one t12) one)) (eml one one)))) one)) t2) one)) one))) one)) (eml (eml (eml (eml one (eml (eml one (eml t11 (eml (eml (eml t11 (eml (eml one t13) one)) t13) one))) one)) (eml (eml one one) one)) one) one))) one)) one

/-- The complex tree of `arctan(x)`, of size 403. -/
def ComplexPrimitives.arctan.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml one one)
  let t3 := eml t1 (eml (eml one one) one)
  let t4 := eml one (eml (eml one (eml one t3)) one)
  let t5 := eml one (eml (eml one (eml one (eml (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one t2) one)) (eml (eml one one) one)))) one)) (eml (eml one (eml t4 (eml (eml one one) one))) one)) one) one))) one)
  let t6 := eml one (eml (eml t5 (var 0)) one)
  eml (eml t5 (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml one (eml t2 one)))) one)) (eml (eml one (eml (eml one (eml (eml t4 (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (eml t6 (eml t3 one)))) one)) (eml (eml one (eml (eml t4 (eml t6 (eml one one))) one)) one))) one)) one)) one)) one

/-- The complex tree of `sinh(x)`, of size 83. -/
def ComplexPrimitives.sinh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one (eml (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml one one)) one)))) one)
  eml (eml (eml one (eml (eml one (eml t1 (eml (var 0) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml t1 (var 0)) one)) one) (eml one one))) one)) one

/-- The complex tree of `cosh(x)`, of size 99. -/
def ComplexPrimitives.cosh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)
  eml (eml (eml one (eml (eml one (eml t2 (eml (var 0) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml t2 (var 0)) one)) one) (eml (eml t1 (eml (eml one one) one)) one))) one)) one

/-- The complex tree of `tanh(x)`, of size 99. -/
def ComplexPrimitives.tanh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml one one)
  eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml one (eml (eml one t2) one)) (eml (eml one one) one)))) one)) (var 0)) one)) one) (eml (eml t1 (eml (eml one one) one)) one)))) one)) (eml (eml one (eml one (eml t2 one))) one)) (eml one one)

/-- The complex tree of `arsinh(x)`, of size 287. -/
def ComplexPrimitives.arsinh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml (eml one one) one)
  let t3 := eml one (eml (eml one (eml one t2)) one)
  let t4 := eml one (eml (eml one (var 0)) one)
  let t5 := eml (eml t4 (eml one one)) one
  let t6 := eml one (eml (eml one (eml one (eml t4 t5))) one)
  let t7 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t8 := eml (eml t6 (eml (eml one (eml (eml one (eml (eml t3 (eml (eml t7 (eml (eml (eml (eml one (eml (eml one t7) one)) (eml (eml one (eml (eml one one) (eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0)) one)) (eml t2 one)))) one)) one) one)) one)) one)) t5)) one)) (eml one one)
  eml (eml one (eml (eml t3 (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml one (eml t6 t8)) one)) t2) one)) one))) one)) one

/-- The complex tree of `arcosh(x)`, of size 361. -/
def ComplexPrimitives.arcosh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml (eml one one) one)
  let t3 := eml one (eml (eml one (var 0)) one)
  let t4 := eml t3 (eml one one)
  let t5 := eml t4 one
  let t6 := eml one (eml (eml one (eml one (eml t3 t5))) one)
  let t7 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t8 := eml one (eml (eml one t7) one)
  let t9 := eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (eml (eml t7 (eml (eml (eml t8 (eml (eml one (eml (eml one one) (eml t3 (eml t2 one)))) one)) one) one)) one))) one)) (eml (eml t7 (eml (eml (eml t8 (eml (eml one (eml (eml one one) t4)) one)) one) one)) one))) one)) t2) one)) t5)) one
  eml (eml one (eml (eml (eml one (eml (eml one (eml one t2)) one)) (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml one (eml t6 (eml (eml t6 t9) (eml one one)))) one)) t2) one)) one))) one)) one

/-- The complex tree of `artanh(x)`, of size 149. -/
def ComplexPrimitives.artanh.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml t1 (eml (eml one one) one)
  let t3 := eml one (eml (eml one (eml one t2)) one)
  let t4 := eml one (eml (eml one (var 0)) one)
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (eml one (eml (eml one (eml (eml t3 (eml (eml one (eml (eml one (eml one (eml (eml one one) one))) one)) (eml t4 (eml t2 one)))) one)) (eml (eml one (eml (eml t3 (eml t4 (eml one one))) one)) one))) one)) one

/-- The complex tree of `x+y`, of size 143. -/
def ComplexPrimitives.add.tree : Term :=
  let t1 := eml one (eml (eml one (var 1)) one)
  let t2 := eml (eml t1 (eml one one)) one
  let t3 := eml one (eml (eml one (eml one (eml t1 t2))) one)
  let t4 := eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)
  eml (eml one (eml (eml (eml one (eml (eml one (eml t3 (eml (eml t3 (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one t4)) one)) (var 0)) one)) t2)) one)) (eml one one)))) one)) t4) one)) one

/-- The complex tree of `x-y`, of size 95. -/
def ComplexPrimitives.sub.tree : Term :=
  let t1 := eml one (eml (eml one (var 1)) one)
  let t2 := eml (eml t1 (eml one one)) one
  let t3 := eml one (eml (eml one (eml one (eml t1 t2))) one)
  eml (eml one (eml (eml t3 (eml (eml t3 (eml (eml one (eml (eml one (eml (eml one (var 0)) one)) t2)) one)) (eml one one))) one)) one

/-- The complex tree of `x*y`, of size 17. -/
def ComplexPrimitives.mul.tree : Term :=
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 1)) one)) one

/-- The complex tree of `x/y`, of size 17. -/
def ComplexPrimitives.div.tree : Term :=
  eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (eml (eml one (var 0)) one)) one

/-- The complex tree of `log(y, x)`, of size 93. -/
def ComplexPrimitives.log.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)))) one)
  let t2 := eml one (eml (eml one (eml one (eml (eml one one) one))) one)
  eml (eml (eml one (eml (eml one (eml t1 (eml t2 (var 0)))) one)) (eml (eml t1 (eml t2 (var 1))) one)) one

/-- The complex tree of `x^y`, of size 545. -/
def ComplexPrimitives.pow.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml (eml one one) one))) one)
  let t2 := eml one (eml (eml one (eml one (eml t1 (var 0)))) one)
  let t3 := eml (eml one (eml (eml one (eml one (eml one one))) one)) (eml (eml one one) one)
  let t4 := eml one t3
  let t5 := eml one (eml (eml one t4) one)
  let t6 := eml (eml one (eml t4 one)) one
  let t7 := eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml t2 t6) one)) one) one))) one)) (eml (eml one (var 0)) one)) (eml one one)
  let t8 := eml t3 one
  let t9 := eml (eml one (eml (eml (eml one (eml (eml one (eml t5 t7)) one)) (eml (eml one (eml (eml one (var 1)) one)) (eml one one))) one)) t8
  eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml t2 (eml (eml one (eml (eml t5 (var 1)) one)) one)) one)) one) one))) one)) (eml (eml one (eml (eml (eml one (eml (eml one (eml one t7)) one)) (eml (eml (eml one (eml (eml one (eml one (eml (eml (eml one (eml (eml (eml one (eml (eml one (eml one (eml t1 t9))) one)) t6) one)) one) one))) one)) (eml (eml one t9) one)) one)) one)) t8)) one)) one

/-- The complex tree of `avg(x, y)`, of size 169. -/
def ComplexPrimitives.avg.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml (eml one (var 1)) one)
  let t3 := eml (eml t2 (eml one one)) one
  let t4 := eml one (eml (eml one (eml one (eml t2 t3))) one)
  let t5 := eml t1 (eml (eml one one) one)
  eml (eml (eml one (eml (eml one (eml one (eml one (eml (eml t1 (eml one one)) one)))) one)) (eml (eml (eml one (eml (eml one (eml t4 (eml (eml t4 (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml one t5)) one)) (var 0)) one)) t3)) one)) (eml one one)))) one)) t5) one)) one

/-- The complex tree of `hypot(x, y)`, of size 255. -/
def ComplexPrimitives.hypot.tree : Term :=
  let t1 := eml one (eml (eml one (eml one (eml one one))) one)
  let t2 := eml one (eml one (eml (eml t1 (eml one one)) one))
  let t3 := eml one (eml (eml (eml one (eml (eml one (eml one (var 1))) one)) (var 1)) one)
  let t4 := eml (eml t3 (eml one one)) one
  let t5 := eml one (eml (eml one (eml one (eml t3 t4))) one)
  let t6 := eml t1 (eml (eml one one) one)
  let t7 := eml (eml one (eml (eml (eml one (eml (eml one (eml t5 (eml (eml t5 (eml (eml one (eml (eml one (eml (eml (eml one (eml (eml one (eml (eml one (eml (eml one (eml one (var 0))) one)) (var 0))) one)) t6) one)) t4)) one)) (eml one one)))) one)) t6) one)) one
  eml (eml t2 (eml (eml (eml (eml one (eml (eml one t2) one)) (eml (eml one (eml (eml one one) t7)) one)) one) one)) one

/-- The complex tree of each primitive. -/
def Primitive.complexTree : Primitive → Term
  | .x => ComplexPrimitives.x.tree
  | .y => ComplexPrimitives.y.tree
  | .i => ComplexPrimitives.i.tree
  | .constant .pi => ComplexPrimitives.pi.tree
  | .constant .e => ComplexPrimitives.e.tree
  | .constant .negOne => ComplexPrimitives.negOne.tree
  | .constant .one => ComplexPrimitives.one.tree
  | .constant .two => ComplexPrimitives.two.tree
  | .unary .exp => ComplexPrimitives.exp.tree
  | .unary .ln => ComplexPrimitives.ln.tree
  | .unary .half => ComplexPrimitives.half.tree
  | .unary .neg => ComplexPrimitives.neg.tree
  | .unary .inv => ComplexPrimitives.inv.tree
  | .unary .sqr => ComplexPrimitives.sqr.tree
  | .unary .sqrt => ComplexPrimitives.sqrt.tree
  | .unary .sigmoid => ComplexPrimitives.sigmoid.tree
  | .unary .sin => ComplexPrimitives.sin.tree
  | .unary .cos => ComplexPrimitives.cos.tree
  | .unary .tan => ComplexPrimitives.tan.tree
  | .unary .arcsin => ComplexPrimitives.arcsin.tree
  | .unary .arccos => ComplexPrimitives.arccos.tree
  | .unary .arctan => ComplexPrimitives.arctan.tree
  | .unary .sinh => ComplexPrimitives.sinh.tree
  | .unary .cosh => ComplexPrimitives.cosh.tree
  | .unary .tanh => ComplexPrimitives.tanh.tree
  | .unary .arsinh => ComplexPrimitives.arsinh.tree
  | .unary .arcosh => ComplexPrimitives.arcosh.tree
  | .unary .artanh => ComplexPrimitives.artanh.tree
  | .binary .add => ComplexPrimitives.add.tree
  | .binary .sub => ComplexPrimitives.sub.tree
  | .binary .mul => ComplexPrimitives.mul.tree
  | .binary .div => ComplexPrimitives.div.tree
  | .binary .log => ComplexPrimitives.log.tree
  | .binary .pow => ComplexPrimitives.pow.tree
  | .binary .avg => ComplexPrimitives.avg.tree
  | .binary .hypot => ComplexPrimitives.hypot.tree

end Eml
