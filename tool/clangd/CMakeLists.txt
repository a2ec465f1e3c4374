foreach(part clangdMain clangDaemon clangDaemonTweaks)
  if(NOT TARGET ${part})
    message(STATUS "simd-clangd is not built: this LLVM has no library ${part}")
    return()
  endif()
endforeach()

add_executable(simd-clangd ClangdMain.cpp DefaultChecks.cpp HelperBodies.cpp HintSetting.cpp
  LaneReplies.cpp Links.cpp Messages.cpp OpenFile.cpp QuickFixes.cpp Relay.cpp)
target_include_directories(simd-clangd PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR}/..)
target_precompile_headers(simd-clangd REUSE_FROM PrecompiledClang)
# The precompiled header is built as a library's code is.
target_compile_options(simd-clangd PRIVATE -fPIC)
set_target_properties(simd-clangd PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# Two archives are named as files, to leave out the libraries that CMake would
# add: the remote index with gRPC, and a second, static copy of Clang.
target_link_libraries(simd-clangd PRIVATE
  SimdTidyModule $<TARGET_FILE:clangdMain>
  -Wl,--whole-archive $<TARGET_FILE:clangDaemonTweaks> -Wl,--no-whole-archive
  clangDaemon clang-cpp LLVM)

# clangd's FeatureModule is not installed, and clangdMain takes none. So the linker
# sends these calls to our functions. Wrap.h says how. If a signature changes, the
# link fails.
function(simd_tidy_wrap name)
  string(CONCAT symbol ${ARGN})
  target_compile_definitions(simd-clangd PRIVATE SYMBOL_${name}="${symbol}")
  target_link_options(simd-clangd PRIVATE LINKER:--wrap=${symbol})
endfunction()
# clangd runs only the checks of a built-in list. Only a user's own configuration
# file can lift that (FastCheckFilter).
simd_tidy_wrap(isFastTidyCheck _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
# A "-*" in .clang-tidy can be told from one in .clangd only before the two are joined.
simd_tidy_wrap(provideClangTidyFiles _ZN5clang6clangd21provideClangTidyFilesERNS0_12ThreadsafeFSE)
# No flag adds to the default checks; --clang-tidy-checks is retired.
simd_tidy_wrap(getTidyOptionsForFile _ZN5clang6clangd21getTidyOptionsForFileE
  N4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_)
# No setting keeps the bodies of a preamble's functions.
simd_tidy_wrap(Build _ZN5clang19PrecompiledPreamble5BuildERKNS_18CompilerInvocationE
  PKN4llvm12MemoryBufferENS_14PreambleBoundsENS4_18IntrusiveRefCntPtrINS_17DiagnosticsEngineEEE
  NS9_INS4_3vfs10FileSystemEEESt10shared_ptrINS_22PCHContainerOperationsEEbNS4_9StringRefE
  RNS_17PreambleCallbacksE)

# Nothing tells whether .clangd has turned inlay hints off.
simd_tidy_wrap(inlayHints
  _ZN5clang6clangd10inlayHintsERNS0_9ParsedASTESt8optionalINS0_5RangeEENS0_16InlayHintOptionsE)
simd_tidy_wrap(getASTContext _ZN5clang6clangd9ParsedAST13getASTContextEv)

# Diagnostics link to the manual, in the build folder as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/doc/simd-tidy SYMBOLIC)
