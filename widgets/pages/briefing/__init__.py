"""The veteran's briefing."""
