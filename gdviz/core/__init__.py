"""The mathematics, without Qt. It returns facts; its only words are the phrases in its tables."""
