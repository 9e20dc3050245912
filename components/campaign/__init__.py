"""The data of the Campaign."""
