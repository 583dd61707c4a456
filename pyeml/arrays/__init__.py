"""Running any tree fast on arrays: its gates are fused into real arithmetic with error bounds."""
