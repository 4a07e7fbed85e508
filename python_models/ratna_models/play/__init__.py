"""What all games share: the session, levels, puzzle codes and results."""
