"""Ways to play the app, for the tests and the tools alike."""
