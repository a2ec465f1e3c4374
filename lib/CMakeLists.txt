# Each library uses only those above it.
add_subdirectory(Catalog)
add_subdirectory(Graph)
add_subdirectory(Combine)
add_subdirectory(Measure)
add_subdirectory(Config)
add_subdirectory(Ceiling)
