"""Where `serve` keeps static files: hashed, so that they can be cached for ever, and compressed."""

from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Also rewrites the imports between ES modules to their hashed names."""

    support_js_module_import_aggregation = True
