"""Keeping a school's computers alike with one USB stick. docs/sync.md has the rules."""
