"""What makes the window forgive small hands. `InputFilter` brings the parts together."""
