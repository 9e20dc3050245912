"""The figures of units, put together from the parts that their content names, and their portraits."""
