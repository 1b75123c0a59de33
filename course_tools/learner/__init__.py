"""A learner's own folder: copying lessons to it, opening it, and their progress."""
