"""Fetching the official speech model and the warm voice: the only use of the network."""
