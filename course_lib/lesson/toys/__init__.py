"""Toys: pictures with handles and sliders, which a learner's function can play."""
