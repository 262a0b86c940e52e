"""What is computed from the facts. Nothing here rolls a die or reads a rule."""
