"""Story Merge: merge garden tiles to tell Mira's story."""
