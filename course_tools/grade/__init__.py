"""Marking the notebooks that a class hands in, and a learner's own progress."""
