"""What is stored: the facts, their encoding and the log file."""
