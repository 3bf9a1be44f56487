from tests.install.fixtures import desktop, make_bundle, software_key, user_home  # noqa: F401
