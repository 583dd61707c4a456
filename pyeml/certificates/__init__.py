"""Writing a compilation out as Lean source. Nothing here runs Lean."""
