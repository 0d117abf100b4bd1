"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _snowflake(name: str, *, key: bool = False) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False, primary_key=key, autoincrement=False)


def _text(name: str, *, key: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False, primary_key=key)


def upgrade() -> None:
    op.create_table(
        "characters",
        sa.Column("id", Serial, primary_key=True),
        _snowflake("realm"),
        _snowflake("player"),
        _text("name"),
        _text("line"),
        _text("portrait"),
        _text("sheet"),
        sa.UniqueConstraint("realm", "player", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ledger",
        sa.Column("id", Serial, primary_key=True),
        sa.Column(
            "character", Serial, sa.ForeignKey("characters.id", ondelete="CASCADE"), nullable=False
        ),
        _snowflake("interaction"),
        _snowflake("by"),
        _text("reason"),
        _text("before"),
        _text("after"),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("imported", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rolls",
        _snowflake("id", key=True),
        _snowflake("realm"),
        _snowflake("channel"),
        _snowflake("player"),
        sa.Column("opponent", sa.BigInteger),
        sa.Column("character", sa.BigInteger),
        _text("visibility"),
        _text("body"),
    )
    op.create_table(
        "records",
        _snowflake("realm", key=True),
        _text("kind", key=True),
        _text("key", key=True),
        _text("body"),
    )
    op.create_table("handled", _snowflake("id", key=True))
    op.create_table("versions", _snowflake("realm", key=True), _snowflake("version"))

    for table, *columns in (
        ("characters", "player"),
        ("ledger", "by", "interaction"),
        ("ledger", "character", "id"),
        ("rolls", "realm", "channel", "id"),
        ("rolls", "player", "realm", "id"),
        ("rolls", "character", "id"),
    ):
        op.create_index("_".join(("ix", table, *columns)), table, columns)
    opposed = sa.text("opponent IS NOT NULL")
    op.create_index(
        "ix_rolls_opponent_realm",
        "rolls",
        ["opponent", "realm"],
        sqlite_where=opposed,
        postgresql_where=opposed,
    )
