# bin/, lib/ and share/ are fixed, because the programs find their files from
# their own place (tool/Installation.h). That is what lets a prefix be moved.

set(installed simd-tidy simd-tidy-plugin)
if(TARGET simd-clangd)
  list(APPEND installed simd-clangd)
endif()

# In a tarball, lib/ holds the libraries. An RPATH, unlike a RUNPATH, also
# serves the libraries that those need.
set_target_properties(${installed} PROPERTIES
  INSTALL_RPATH "$ORIGIN/../lib" INSTALL_RPATH_USE_LINK_PATH ON)
foreach(target IN LISTS installed)
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
endforeach()

install(TARGETS ${installed} RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(DIRECTORY docs/ DESTINATION share/doc/simd-tidy)
install(DIRECTORY tool/include DESTINATION share/simd-tidy)
install(FILES LICENSE DESTINATION share/doc/simd-tidy)

set(page ${PROJECT_BINARY_DIR}/simd-tidy.1.gz)
add_custom_command(OUTPUT ${page}
  COMMAND ${PROJECT_SOURCE_DIR}/utils/manual_page.sh $<TARGET_FILE:simd-tidy>
    ${PROJECT_SOURCE_DIR}/tool/share/simd-tidy.1.in ${page}
  DEPENDS simd-tidy utils/manual_page.sh tool/share/simd-tidy.1.in VERBATIM)
add_custom_target(manual-page ALL DEPENDS ${page})
install(FILES ${page} DESTINATION share/man/man1)
install(FILES tool/share/simd-tidy.bash DESTINATION share/bash-completion/completions
  RENAME simd-tidy)
install(FILES tool/share/_simd-tidy DESTINATION share/zsh/vendor-completions)

# The target "package" makes a .deb, which uses Debian's own LLVM.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The simd-tidy maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "make SIMD code faster, verify edits and ports, and find bugs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "An advisor for C and C++ that use x86, SIMDe or NEON intrinsics. It comes
as a command, a clang-tidy plugin, and a clangd with the checks built in.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libclang-common-${LLVM_VERSION_MAJOR}-dev, libllvm${LLVM_VERSION_MAJOR}, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, libstdc++-dev, libc6-dev-arm64-cross")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bear, clang-tidy-${LLVM_VERSION_MAJOR}")
include(CPack)

add_custom_target(tarball
  COMMAND ${PROJECT_SOURCE_DIR}/utils/package.sh ${PROJECT_BINARY_DIR}
    ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}
    ${PROJECT_BINARY_DIR}/simd-tidy-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}.tar.gz
  DEPENDS ${installed} manual-page VERBATIM)
