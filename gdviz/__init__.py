"""Gradient descent that you can touch, and whose every number you can check."""

__version__ = "0.1.0"
