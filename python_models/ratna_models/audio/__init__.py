"""Music, effects and the voice."""
