"""A lesson as slides: presenting one, and building one of your own."""
