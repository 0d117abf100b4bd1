from hypothesis import settings

pytest_plugins = ["tests.databases"]

settings.register_profile("quick", max_examples=100, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")
