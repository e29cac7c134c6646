"""Data in and work out."""
