"""The games as pure functions and values. Knows neither Qt nor the database."""
