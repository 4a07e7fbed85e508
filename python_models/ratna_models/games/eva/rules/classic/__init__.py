"""The rule set of Book One, Zen and the first Expeditions. How it plays must never change."""
