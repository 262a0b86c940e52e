"""Settling disputes: tracing, verifying and correcting what the log says."""
