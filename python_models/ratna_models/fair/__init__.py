"""Each child's own fair, and the tickets that build it."""
