"""Everything that is kept, and all the SQL that keeps it."""

from bot.store.database import StoreError
from bot.store.store import Store, Transaction

__all__ = ["Store", "StoreError", "Transaction"]
