"""The ship sheet: enter a ship once, allocate its energy, and carry it from turn to turn."""
