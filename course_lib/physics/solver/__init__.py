"""How the answers are found. A learner need not read these."""
