"""What every game's rules share. No Qt here."""
