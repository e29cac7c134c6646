"""The controls and readouts around the plots."""
