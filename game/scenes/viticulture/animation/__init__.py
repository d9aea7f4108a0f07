"""The clips that `motion` makes of a move's events."""
