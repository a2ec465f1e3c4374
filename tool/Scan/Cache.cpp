#include "Scan/Cache.h"
#include "Scan/Serialise.h"
#include "Support/Output.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {

std::optional<Cache> Cache::open(StringRef Program) {
  SmallString<256> Folder;
  const auto Executable = MemoryBuffer::getFile(Program);
  if (!Executable || !sys::path::cache_directory(Folder))
    return std::nullopt;
  sys::path::append(Folder, "simd-tidy");
  if (sys::fs::create_directories(Folder))
    return std::nullopt;
  // This drops the entries that have not been used for a week.
  pruneCache(Folder, CachePruningPolicy());

  Cache Result;
  Result.Folder = Folder.str();
  Result.Build = utohexstr(xxh3_64bits((*Executable)->getBuffer())) +
                 clang::getClangFullVersion();
  return Result;
}

std::string Cache::entryFor(StringRef Command) const {
  BLAKE3 Hash;
  Hash.update(Build);
  Hash.update(Command);
  // pruneCache looks only at files with this prefix.
  return Folder + "/llvmcache-" + toHex(Hash.final<16>(), /*LowerCase=*/true);
}

std::optional<std::string> Cache::loadBytes(StringRef Key) const {
  const auto Entry = MemoryBuffer::getFile(entryFor(Key));
  return Entry ? std::optional((*Entry)->getBuffer().str()) : std::nullopt;
}

void Cache::storeBytes(StringRef Key, StringRef Bytes) const {
  consumeError(writeOutput(entryFor(Key), Bytes));
}

std::optional<UnitResult> Cache::load(StringRef Command) const {
  const std::optional<std::string> Entry = loadBytes(Command);
  return Entry ? deserialise(*Entry) : std::nullopt;
}

void Cache::store(StringRef Command, const UnitResult &Result) const {
  storeBytes(Command, serialise(Result));
}

} // namespace simdtidy
