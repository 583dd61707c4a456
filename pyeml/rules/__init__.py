"""The rule table: every construction and identity, each with the Lean lemma that justifies it."""
