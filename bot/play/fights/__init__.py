"""Fights: the tracker, its turns, and attacks."""
