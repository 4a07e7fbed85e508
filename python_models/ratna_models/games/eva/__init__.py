"""EVA: Crystal Journey, a match-3 on an 8×8 board."""
