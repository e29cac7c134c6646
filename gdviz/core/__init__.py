"""The mathematics: numpy only. It returns facts and leaves the words to others."""
