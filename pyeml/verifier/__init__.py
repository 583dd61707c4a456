"""Judging trees that came from anywhere: what they compute, and whether that is a given formula."""
