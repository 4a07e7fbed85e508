"""Number Magic: a mind-reading trick in six stages."""
