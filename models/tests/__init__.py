"""Tests of training. They need the recipe's requirements, so `script/test` leaves them out."""
