"""Fits the weights that tell trouble and upset from other talk."""
