"""Formulas as users write them: their structure, their functions, their domains and their text."""
