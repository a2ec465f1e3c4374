#include "Scan/Workspace.h"
#include "Scan/Walk.h"
#include "Support/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using clang::tooling::Replacements;

namespace simdtidy {
namespace {

/// A file that has been read whole, so that Clang gets the bytes that were
/// hashed.
class LoadedFile : public vfs::File {
public:
  LoadedFile(const vfs::Status &Stat, std::unique_ptr<MemoryBuffer> Buffer)
      : Stat(vfs::Status::copyWithNewSize(Stat, Buffer->getBufferSize())),
        Buffer(std::move(Buffer)) {}

  ErrorOr<vfs::Status> status() override { return Stat; }
  ErrorOr<std::unique_ptr<MemoryBuffer>>
  getBuffer(const Twine & /*Name*/, int64_t /*FileSize*/,
            bool /*RequiresNullTerminator*/, bool /*IsVolatile*/) override {
    return std::move(Buffer);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Stat;
  std::unique_ptr<MemoryBuffer> Buffer;
};

ErrorOr<std::unique_ptr<MemoryBuffer>> readFromDisk(const Twine &Path) {
  // A mapped file would change under the reader when an editor saves it.
  return MemoryBuffer::getFile(Path, /*IsText=*/false,
                               /*RequiresNullTerminator=*/true,
                               /*IsVolatile=*/true);
}

Error changedSinceRead(StringRef Path) {
  return createFileError(
      Path, createStringError("changed since it was read; run again"));
}

} // namespace

class Workspace::FileSystem : public vfs::ProxyFileSystem {
public:
  FileSystem(const Workspace &Files, std::map<std::string, uint64_t> &Stamps)
      // The shared real file system has one working directory for all threads.
      : ProxyFileSystem(vfs::createPhysicalFileSystem()), Files(Files),
        Stamps(Stamps) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    const std::string Whole = absolute(Path);
    const ErrorOr<vfs::Status> &Known = knownAt(Whole).Stat;
    Stamps.try_emplace(Whole,
                       Known ? Dependency::Present : Dependency::Missing);
    if (!Known)
      return Known;
    const vfs::Status Stat = vfs::Status::copyWithNewName(*Known, Path);
    if (const std::optional<StringRef> Bytes = draftOf(Stat))
      return vfs::Status::copyWithNewSize(Stat, Bytes->size());
    return Stat;
  }

  bool exists(const Twine &Path) override { return bool(status(Path)); }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    const ErrorOr<vfs::Status> Stat = status(Path);
    if (!Stat)
      return Stat.getError();
    if (Stat->isDirectory())
      return ProxyFileSystem::openFileForRead(Path);
    const std::optional<StringRef> Bytes = draftOf(Stat);
    if (const std::string Whole = absolute(Path);
        !Bytes && !hasSourceExtension(Whole))
      if (const KnownPath &Header = withContents(Whole); Header.Contents) {
        Stamps[Whole] = Header.Stamp;
        return std::make_unique<LoadedFile>(
            *Stat, MemoryBuffer::getMemBuffer(*Header.Contents));
      }
    auto Buffer = Bytes ? MemoryBuffer::getMemBuffer(*Bytes, Path.str())
                        : readFromDisk(absolute(Path));
    Stamps[absolute(Path)] = Buffer ? hashOfContents((*Buffer)->getBuffer())
                                    : Dependency::Unreadable;
    if (!Buffer)
      return Buffer.getError();
    return std::make_unique<LoadedFile>(*Stat, std::move(*Buffer));
  }

private:
  KnownPath &knownAt(const std::string &Path) {
    const std::scoped_lock Held(Files.LockOfPaths);
    const auto Found = Files.Paths.find(Path);
    return (Found != Files.Paths.end()
                ? Found
                : Files.Paths
                      .try_emplace(Path,
                                   KnownPath{ProxyFileSystem::status(Path)})
                      .first)
        ->second;
  }

  const KnownPath &withContents(const std::string &Path) {
    KnownPath &Known = knownAt(Path);
    const std::scoped_lock Held(Files.LockOfPaths);
    if (Known.Stamp)
      return Known;
    Known.Stamp = Dependency::Unreadable;
    if (auto Buffer = readFromDisk(Path)) {
      Known.Contents = std::move(*Buffer);
      Known.Stamp = hashOfContents(Known.Contents->getBuffer());
    }
    return Known;
  }

  std::string absolute(const Twine &Path) const {
    SmallString<256> Result;
    Path.toVector(Result);
    std::ignore = makeAbsolute(Result);
    return std::string(Result);
  }

  std::optional<StringRef> draftOf(const ErrorOr<vfs::Status> &Stat) const {
    const auto &All = Files.DraftedBytes;
    const auto Found = Stat ? All.find(Stat->getUniqueID()) : All.end();
    return Found == All.end() ? std::nullopt : std::optional(Found->second);
  }

  const Workspace &Files;
  std::map<std::string, uint64_t> &Stamps;
};

uint64_t hashOfContents(StringRef Bytes) {
  return std::max<uint64_t>(xxh3_64bits(Bytes), Dependency::FirstHash);
}

IntrusiveRefCntPtr<vfs::FileSystem>
Workspace::open(StringRef WorkingDirectory,
                std::map<std::string, uint64_t> &Stamps) const {
  auto Result = makeIntrusiveRefCnt<FileSystem>(*this, Stamps);
  // A build folder may be gone; relative paths then fail one by one.
  std::ignore = Result->setCurrentWorkingDirectory(WorkingDirectory);
  return Result;
}

bool Workspace::isCurrent(const Dependency &Before) const {
  const bool WasRead = Before.Stamp > Dependency::Present;
  const std::scoped_lock Held(Lock);
  const auto [Known, IsNew] = KnownStamps.try_emplace({Before.Path, WasRead});
  if (IsNew) {
    std::map<std::string, uint64_t> Stamps;
    FileSystem Disk(*this, Stamps);
    if (Disk.exists(Before.Path) && WasRead)
      std::ignore = Disk.openFileForRead(Before.Path);
    Known->second = Stamps[Before.Path];
  }
  return Known->second == Before.Stamp;
}

Expected<std::shared_ptr<const SourceText>>
Workspace::read(const std::string &Path, uint64_t Contents) const {
  if (const auto Found = Drafted.find(Path); Found != Drafted.end())
    return Found->second.Current;
  const auto Buffer = readFromDisk(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  if (hashOfContents((*Buffer)->getBuffer()) != Contents)
    return changedSinceRead(Path);
  return std::make_shared<const SourceText>((*Buffer)->getBuffer().str());
}

void Workspace::setDrafts(Drafts New) {
  Drafted = std::move(New);
  KnownStamps.clear();
  DraftedBytes.clear();
  for (const auto &[Path, File] : Drafted)
    if (sys::fs::UniqueID Id{}; !sys::fs::getUniqueID(Path, Id))
      DraftedBytes[Id] = File.Current->bytes();
}

Replacements asReplacements(StringRef Path, std::vector<TextEdit> Edits) {
  std::ranges::stable_sort(Edits, {}, [](const TextEdit &Edit) {
    return std::pair(Edit.Range.Offset, Edit.Range.Length);
  });
  // Replacements::add refuses two insertions at one place, so edits that touch
  // become one.
  std::vector<TextEdit> Joined;
  for (const TextEdit &Edit : Edits)
    if (Joined.empty() || endOf(Joined.back().Range) != Edit.Range.Offset) {
      Joined.push_back(Edit);
    } else {
      Joined.back().Range.Length += Edit.Range.Length;
      Joined.back().Text += Edit.Text;
    }
  Replacements All;
  for (const auto &[Range, Text] : Joined)
    cantFail(All.add({Path, Range.Offset, Range.Length, Text}));
  return All;
}

void addEdits(Draft &File, const std::shared_ptr<const SourceText> &Text,
              std::vector<TextEdit> Edits) {
  const Replacements New = asReplacements("file", std::move(Edits));
  if (!File.Original)
    File.Original = Text;
  File.Changes = File.Changes.merge(New);
  File.Current = std::make_shared<const SourceText>(
      cantFail(applyAllReplacements(Text->bytes(), New)));
}

Error save(const std::string &Path, const Draft &File) {
  const auto OnDisk = readFromDisk(Path);
  if (!OnDisk || (*OnDisk)->getBuffer() != File.Original->bytes())
    return changedSinceRead(Path);
  return writeOutput(Path, File.Current->bytes());
}

} // namespace simdtidy
