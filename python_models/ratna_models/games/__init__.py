"""One package for each game. Only the app's catalog names them."""
