"""The games that score a learner's code."""
