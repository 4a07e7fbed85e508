"""What an expedition's code stands for. A released version never changes: add another."""
