"""The learning path: how its lessons are dealt and scored, and which comes next."""
