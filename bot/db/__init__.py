"""Connections, transactions and migrations. Each feature keeps its own SQL."""

from bot.db.database import Session as Transaction
from bot.db.database import StoreError
from bot.db.store import Store

__all__ = ["Store", "StoreError", "Transaction"]
