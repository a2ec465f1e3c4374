simd_tidy_library(Verify PRECOMPILED Support USES Equate Exact Execute Support)

# The replay's own code is kept as C.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ReplayRuntime.inc)
file(READ ReplayRuntime.inc text)
file(CONFIGURE OUTPUT ReplayRuntimeText.inc CONTENT "R\"text(@text@)text\"" @ONLY)
target_include_directories(SimdTidyVerify PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
