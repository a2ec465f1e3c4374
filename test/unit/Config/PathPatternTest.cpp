#include "Config/PathPattern.h"
#include <gtest/gtest.h>

namespace simdtidy {
namespace {

bool matches(llvm::StringRef Pattern, llvm::StringRef Path) {
  return llvm::cantFail(PathPattern::create(Pattern)).matches(Path);
}

TEST(PathPattern, ANameMatchesAtAnyDepth) {
  EXPECT_TRUE(matches("vendor/", "lib/vendor/a.c"));
  EXPECT_TRUE(matches("*.{c,h}", "lib/a.h"));
  EXPECT_FALSE(matches("vendor", "vendored/a.c"));
}

TEST(PathPattern, ASlashAnchors) {
  EXPECT_TRUE(matches("./src/old", "src/old/deep/a.c"));
  EXPECT_FALSE(matches("/vendor", "lib/vendor/a.c"));
  EXPECT_FALSE(matches("src/*.c", "src/deep/a.c"));
  EXPECT_FALSE(matches("src/old", "src"));
}

TEST(PathPattern, TwoStarsSpanFolders) {
  EXPECT_TRUE(matches("src/**/a.c", "src/a.c"));
  EXPECT_TRUE(matches("src/**/a.c", "src/x/y/a.c"));
  EXPECT_FALSE(matches("src/**/a.c", "lib/x/a.c"));
}

} // namespace
} // namespace simdtidy
