"""Rooms, where phones follow a lesson and send their guesses. They live only in memory."""
