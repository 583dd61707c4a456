module
public import EmlLean.Spec.Tree

/-! # Trees as text, for the cross-check -/

public section

namespace Eml

/-- The tree in reverse Polish notation, with variable `n` called `names[n]`. -/
def Term.rpn (names : List String) : Term → String
  | .one => "1"
  | .var n => names.getD n "?"
  | .eml a b => s!"{a.rpn names} {b.rpn names} E"

end Eml
