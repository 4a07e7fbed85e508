"""What makes the window forgive small hands. `ActivityModel` shows each event to these first."""
