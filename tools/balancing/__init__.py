"""The parts of tools/balance."""
