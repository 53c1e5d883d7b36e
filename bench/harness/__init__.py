"""The benchmark: truesum beside its baselines, on the same inputs, with every answer checked."""
