"""Alembic migrations; the bot runs them at start-up."""
