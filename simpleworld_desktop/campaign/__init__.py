"""What an MC can do and see: operations and frozen views, a file for each noun."""
