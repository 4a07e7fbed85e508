"""Two children at one screen."""
