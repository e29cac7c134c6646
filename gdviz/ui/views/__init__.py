"""The plots. Each draws the run at the cursor and turns gestures into edits."""
