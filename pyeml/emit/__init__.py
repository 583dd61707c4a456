"""Writing `generated/` from the rule table."""
