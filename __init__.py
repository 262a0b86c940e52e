"""Moonledger: an event-sourced campaign engine. Start at `moonledger.engine.Campaign`."""
