"""What the companion and the ship sheet share: a list of events that the browser keeps, with undo and a log."""
