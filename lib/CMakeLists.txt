# Each library uses only those above it.
add_subdirectory(Catalog)
add_subdirectory(Config)
