"""Facts put into words, for the window and the command line alike. No Qt."""
