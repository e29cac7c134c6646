"""Tables in and results out. No Qt."""
