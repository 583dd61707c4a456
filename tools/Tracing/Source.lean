import Lean

/-! # Source text and positions -/

namespace Tracing

open Lean

/-- A position as `[line, column]`, both counted from 1. -/
def positionJson (position : Position) : Json := toJson #[position.line, position.column + 1]

/-- The text of a range. -/
def textOf (source : FileMap) (range : Syntax.Range) : String :=
  String.Pos.Raw.extract source.source range.start range.stop

/-- The text between two positions. -/
def textBetween (source : FileMap) (start stop : Position) : String :=
  textOf source ⟨source.ofPosition start, source.ofPosition stop⟩

/-- The range of parsed syntax. -/
def rangeOf (stx : Syntax) : Syntax.Range := stx.getRange?.getD ⟨0, 0⟩

/-- A piece of source, moved left so that it parses on its own. -/
structure Excerpt where
  /-- Where it starts in the file. -/
  start : Position
  /-- The number of columns that each line but the first has lost. -/
  shift : Nat
  /-- The lines. -/
  lines : List String

/-- The excerpt of a range. If a later line starts left of the first, no line is moved. -/
def Excerpt.of (source : FileMap) (range : Syntax.Range) : Excerpt :=
  let start := source.toPosition range.start
  let lines := (textOf source range).splitOn "\n"
  let aligned := lines.tail.all fun line => (line.take start.column).all ' '
  let shift := if aligned then start.column else 0
  { start, shift, lines := lines.take 1 ++ lines.tail.map fun line => (line.drop shift).copy }

/-- The text of an excerpt. -/
def Excerpt.text (excerpt : Excerpt) : String := "\n".intercalate excerpt.lines

/-- The offset, in characters, in the text of an excerpt, of a position in the file. -/
def Excerpt.offset (excerpt : Excerpt) (position : Position) : Nat :=
  match position.line - excerpt.start.line with
  | 0 => position.column - excerpt.start.column
  | row => ((excerpt.lines.take row).map (·.length + 1)).sum + (position.column - excerpt.shift)

end Tracing
