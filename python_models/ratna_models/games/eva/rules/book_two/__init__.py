"""The rule set with shapes, obstacles and pairs. How it plays must never change."""
