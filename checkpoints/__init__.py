"""The Postgres saver and thread history."""
