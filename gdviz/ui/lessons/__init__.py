"""Lessons: their menu, the learner’s way through one, and the panel beside the plots."""
