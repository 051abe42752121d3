"""A room of phones that follow a lesson and send their guesses."""
