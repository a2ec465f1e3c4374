#include "Scan/Serialise.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {
namespace {

// Only the build that wrote the bytes reads them, so numbers are kept as they
// are in memory. Source text need not be UTF-8, which rules JSON out.

/// Hands each field of a record to a Writer or a Reader.
template <typename T> void fields(T &X, auto &Visit) {
  using Plain = std::remove_const_t<T>;
  const auto All = [&](auto &...Fields) { (Visit(Fields), ...); };
  if constexpr (std::same_as<Plain, FileRange>)
    All(X.Offset, X.Length);
  else if constexpr (std::same_as<Plain, TextEdit>)
    All(X.Range, X.Text);
  else if constexpr (std::same_as<Plain, Note>)
    All(X.Offset, X.Message);
  else if constexpr (std::same_as<Plain, Figures>)
    All(X.Uops, X.Latency, X.Constants, X.Cost);
  else if constexpr (std::same_as<Plain, CpuCosts>)
    All(X.Cpu, X.Before, X.After, X.ClangBefore, X.ClangAfter);
  else if constexpr (std::same_as<Plain, Finding>)
    All(X.Check, X.Place, X.Function, X.Message, X.Replacement, X.Notes,
        X.Edits, X.Costs, X.Gain, X.Runs, X.Worth, X.Share, X.InLoop,
        X.ClangAlreadyDoesThis, X.RestsOnIncluder, X.Waits,
        X.DeletesDeclaration, X.Replaced, X.Group, X.Allowed);
  else if constexpr (std::same_as<Plain, SlightFix>)
    All(X.Offset, X.Edits);
  else if constexpr (std::same_as<Plain, WithheldFix>)
    All(X.Offset, X.Function, X.Reason, X.Gain);
  else if constexpr (std::same_as<Plain, HiddenCall>)
    All(X.Offset, X.Macros, X.Flags);
  else if constexpr (std::same_as<Plain, SkippedFunction>)
    All(X.Offset, X.Name, X.Reason);
  else if constexpr (std::same_as<Plain, FileView>)
    All(X.Path, X.Contents, X.Settings, X.Findings, X.Skipped, X.Slight,
        X.Withheld, X.Analysed, X.Size, X.Calls, X.Hidden, X.InTemplates,
        X.IsOnlyForBugs, X.TestedExtensions, X.Lanes);
  else if constexpr (std::same_as<Plain, source::TextRange>)
    All(X.Begin, X.End);
  else if constexpr (std::same_as<Plain, ShownValue>)
    All(X.Name, X.Map.Size, X.Map.Lanes, X.IsFloat, X.Legend, X.Unread,
        X.UnreadSize);
  else if constexpr (std::same_as<Plain, ShownStatement>)
    All(X.Text, X.Results, X.MovesLanes, X.HasLaneComment);
  else if constexpr (std::same_as<Plain, ShownFunction>)
    All(X.Name, X.Text, X.Statements);
  else if constexpr (std::same_as<Plain, Dependency>)
    All(X.Path, X.Stamp);
  else if constexpr (std::same_as<Plain, FixVerdict>)
    All(X.Is, X.Reason);
  else
    All(X.Views, X.Dependencies, X.Errors, X.LacksModule, X.Verdicts);
}

struct Writer {
  std::string Bytes;

  template <typename T> void operator()(const T &X) {
    if constexpr (std::is_scalar_v<T>) {
      Bytes.append(reinterpret_cast<const char *>(&X), sizeof X);
    } else if constexpr (std::ranges::range<T>) {
      (*this)(X.size());
      for (const auto &Item : X)
        (*this)(Item);
    } else {
      fields(X, *this);
    }
  }
};

struct Reader {
  const char *Next;

  template <typename T> void operator()(T &X) {
    if constexpr (std::is_scalar_v<T>) {
      std::memcpy(&X, Next, sizeof X);
      Next += sizeof X;
    } else if constexpr (std::ranges::range<T>) {
      size_t Size = 0;
      (*this)(Size);
      X.resize(Size);
      for (auto &Item : X)
        (*this)(Item);
    } else {
      fields(X, *this);
    }
  }
};

constexpr size_t ChecksumSize = 16;

std::string checksumOf(StringRef Bytes) {
  return utohexstr(xxh3_64bits(Bytes), /*LowerCase=*/true, ChecksumSize);
}

} // namespace

std::string serialise(const FileView &View) {
  Writer Out;
  Out(View);
  return Out.Bytes;
}

std::string serialise(const UnitResult &Result) {
  Writer Out;
  Out(Result);
  return checksumOf(Out.Bytes) + Out.Bytes;
}

std::optional<UnitResult> deserialise(StringRef Bytes) {
  const StringRef Body = Bytes.substr(ChecksumSize);
  if (Body.empty() || Bytes.take_front(ChecksumSize) != checksumOf(Body))
    return std::nullopt;
  UnitResult Result;
  Reader{Body.begin()}(Result);
  return Result;
}

} // namespace simdtidy
