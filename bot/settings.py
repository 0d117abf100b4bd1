"""The operator's settings, from the environment or `.env`."""

from typing import Literal

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = Field(None, description="The bot's token.")
    database_url: str = Field(
        "sqlite:///housedice.db", description="A sqlite:/// or postgresql:// address."
    )
    shard_count: int | None = Field(
        None, ge=1, description="Shards in all; by default Discord chooses."
    )
    dice_emoji: bool = Field(True, description="Upload and use pictures of the dice.")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field(
        "INFO", description="How much Housedice logs."
    )
