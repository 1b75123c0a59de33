"""Judging a learner's answers, and putting what went wrong into words."""
