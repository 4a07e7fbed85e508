"""What the 3D and the flat board are given to draw."""
