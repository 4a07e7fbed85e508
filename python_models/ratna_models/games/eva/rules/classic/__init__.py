"""The rule set of the twenty levels, Expeditions and Zen. It must never change."""
