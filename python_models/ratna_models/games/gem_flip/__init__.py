"""Gem Flip: put out every crystal, when each press flips a 3×3 patch."""
